import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { pack } from '../../scripts/packages'
import { inRoot } from '../../scripts/root'
import { installedApp, snapshotRepository, VITE, VITE_ADDRESS, withServer } from './host'
import { play } from './play'

const NEXT = 'next/dist/bin/next'
const NEXT_ADDRESS = ['--hostname', '127.0.0.1', '--port', '0']

const RENDER = `
  import { Board2048 } from '@2048/react'
  import { createGame } from '@2048/react/core'
  import { de } from '@2048/react/locales'
  import { HintButton } from '@2048/react/solver'
  import { createElement } from 'react'
  import { renderToString } from 'react-dom/server'
  console.error = (message) => { throw new Error(message) }
  const defaultGame = createGame({ startTiles: 5 })
  console.log(renderToString(createElement(Board2048, { defaultGame, locale: de }, createElement(HintButton))))`

const countTiles = (html: string) => html.match(/data-2048="tile"/g)?.length

function inApp(name: string, packages: (scratch: string) => string[]) {
  const app = installedApp(name, packages)
  test('renders in bare Node', () => {
    expect(countTiles(app.node('--input-type=module', '--eval', RENDER))).toBe(5)
  })
  return app
}

test.describe('both tarballs in Vite, on React 18', () => {
  const app = inApp('vite-app', (scratch) => [pack('core', scratch), pack('react', scratch)])

  test("type-checks with React 18's types", () => {
    app.node(inRoot('node_modules/typescript/bin/tsc'))
  })

  test('plays in a production build', async ({ page }) => {
    app.node(`node_modules/${VITE}`, 'build')
    await withServer(app.folder, [VITE, 'preview', ...VITE_ADDRESS], (url) => play(page, url))
  })

  test('plays on the development server', async ({ page }) => {
    await withServer(app.folder, [VITE, ...VITE_ADDRESS], (url) => play(page, url))
  })

  test("plays on Vite 7's development server, with the guide's line", async ({ page }) => {
    const guide = readFileSync(inRoot('docs/guide/solver.md'), 'utf8')
    app.write('vite-7.config.js', /```js\n([^`]*optimizeDeps[^`]*)/.exec(guide)![1]!)
    const options = ['--config', 'vite-7.config.js', ...VITE_ADDRESS]
    await withServer(app.folder, ['vite-7/bin/vite.js', ...options], (url) => play(page, url))
  })

  test('every entry of the engine runs in bare Node', () => {
    const script = `
      import { createGame, toGrid } from '@2048/core'
      import { flipRows } from '@2048/core/grid'
      import { analyze } from '@2048/core/solver'
      console.log(analyze(flipRows(toGrid(createGame({ startGrid: [[2, 0]] })))).best)`
    expect(app.node('--input-type=module', '--eval', script).trim()).toBe('left')
  })
})

test.describe('the React tarball alone in Next.js, on React 19', () => {
  const app = inApp('next-app', (scratch) => [pack('react', scratch)])

  test('plays in a production build, with tiles in the HTML', async ({ page, request }) => {
    expect(existsSync(join(app.folder, 'node_modules/@2048/core'))).toBe(false)
    app.node(`node_modules/${NEXT}`, 'build')
    await withServer(app.folder, [NEXT, 'start', ...NEXT_ADDRESS], async (url) => {
      await play(page, url)
      expect(countTiles(await (await request.get(url)).text())).toBe(2)
    })
  })

  test('plays on the development server', async ({ page }) => {
    await withServer(app.folder, [NEXT, 'dev', ...NEXT_ADDRESS], (url) => play(page, url))
  })
})

// With the same files and the same entries (see check:packages), it plays as the tarball does.
test.describe('a git URL', () => {
  const app = inApp('vite-app', (scratch) => [
    `@2048/react@${snapshotRepository(join(scratch, 'repository'))}`,
  ])

  test('holds the same built files as the tarball', () => {
    const files = (root: string) =>
      readdirSync(join(root, 'packages/react/dist'), { recursive: true, withFileTypes: true })
        .filter((file) => file.isFile())
        .map((file) => [file.name, readFileSync(join(file.parentPath, file.name), 'utf8')])
    expect(files(join(app.folder, 'node_modules/@2048/react'))).toEqual(files(inRoot()))
  })
})
