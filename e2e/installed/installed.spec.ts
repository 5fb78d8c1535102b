import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { pack } from '../../scripts/packages'
import { inRoot } from '../../scripts/root'
import { run } from '../../scripts/run'
import { installApp, snapshotRepository, withServer } from './host'
import { play } from './play'

const VITE = 'vite/bin/vite.js'
const NEXT = 'next/dist/bin/next'
const VITE_ADDRESS = ['--host', '127.0.0.1', '--port', '0']
const NEXT_ADDRESS = ['--hostname', '127.0.0.1', '--port', '0']

const RENDER = `
  import { Board2048 } from '@2048/react'
  import { createGame } from '@2048/react/core'
  import { HintButton } from '@2048/react/solver'
  import { createElement } from 'react'
  import { renderToString } from 'react-dom/server'
  console.error = (message) => { throw new Error(message) }
  const defaultGame = createGame({ startTiles: 5 })
  console.log(renderToString(createElement(Board2048, { defaultGame }, createElement(HintButton))))`

let scratch: string
let app: string

const node = (...args: string[]) => run(app, process.execPath, ...args)
const countTiles = (html: string) => html.match(/data-2048="tile"/g)?.length

/** Gives the tests of a group one app, outside the checkout so that it can borrow nothing. */
function inApp(name: string, packages: () => string[]) {
  test.beforeAll(() => {
    scratch = mkdtempSync(join(tmpdir(), '2048-installed-'))
    app = join(scratch, name)
    installApp(name, app, ...packages())
  })
  test.afterAll(() => rmSync(scratch, { recursive: true }))

  test('renders in bare Node', () => {
    expect(countTiles(node('--input-type=module', '--eval', RENDER))).toBe(5)
  })
}

function inViteApp(packages: () => string[]) {
  inApp('vite-app', packages)

  test("type-checks with React 18's types", () => {
    node(inRoot('node_modules/typescript/bin/tsc'))
  })

  test('plays in a production build', async ({ page }) => {
    node(`node_modules/${VITE}`, 'build')
    await withServer(app, [VITE, 'preview', ...VITE_ADDRESS], (url) => play(page, url))
  })

  test('plays on the development server', async ({ page }) => {
    await withServer(app, [VITE, ...VITE_ADDRESS], (url) => play(page, url))
  })
}

test.describe('both tarballs in Vite, on React 18', () => {
  inViteApp(() => [pack('core', scratch), pack('react', scratch)])

  test('every entry of the engine runs in bare Node', () => {
    const script = `
      import { createGame, toGrid } from '@2048/core'
      import { flipRows } from '@2048/core/grid'
      import { analyze } from '@2048/core/solver'
      console.log(analyze(flipRows(toGrid(createGame({ startGrid: [[2, 0]] })))).best)`
    expect(node('--input-type=module', '--eval', script).trim()).toBe('left')
  })
})

test.describe('the React tarball alone in Next.js, on React 19', () => {
  inApp('next-app', () => [pack('react', scratch)])

  test('plays in a production build, with tiles in the HTML', async ({ page, request }) => {
    expect(existsSync(join(app, 'node_modules/@2048/core'))).toBe(false)
    node(`node_modules/${NEXT}`, 'build')
    await withServer(app, [NEXT, 'start', ...NEXT_ADDRESS], async (url) => {
      await play(page, url)
      expect(countTiles(await (await request.get(url)).text())).toBe(2)
    })
  })

  test('plays on the development server', async ({ page }) => {
    await withServer(app, [NEXT, 'dev', ...NEXT_ADDRESS], (url) => play(page, url))
  })
})

test.describe('a git URL in Vite, on React 18', () => {
  inViteApp(() => [
    pack('core', scratch),
    `@2048/react@${snapshotRepository(join(scratch, 'repository'))}`,
  ])

  test('holds the same built files as the tarball', () => {
    const files = (root: string) =>
      readdirSync(join(root, 'packages/react/dist'), { recursive: true }).sort()
    expect(files(join(app, 'node_modules/@2048/react'))).toEqual(files(inRoot()))
  })
})
