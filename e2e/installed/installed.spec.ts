import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createGame, legalMoves, toGrid } from '@2048/core'
import { expect, test } from '@playwright/test'
import { readPage } from '../../scripts/docs/page'
import { manifestOf, pack } from '../../scripts/packages'
import { freePort } from '../../scripts/postgres'
import { inRoot } from '../../scripts/root'
import { axeFindings } from '../axe'
import { installedApp, snapshotRepository, VITE, VITE_ADDRESS, withServer } from './host'
import { play, playContest } from './play'

const COMMAND = '.bin/2048-contest'
const FRAMER_MOTION = `framer-motion@${manifestOf('node_modules/framer-motion').version}`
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

// The apps side by side, and each one's tests in order, so that it is installed once.
test.describe.configure({ mode: 'parallel' })

function inApp(name: string, packages: (scratch: string) => string[]) {
  test.describe.configure({ mode: 'default' })
  const app = installedApp(name, packages)
  test('renders in bare Node', () => {
    expect(countTiles(app.node('--input-type=module', '--eval', RENDER))).toBe(5)
  })
  return app
}

function bringsNoServer(app) {
  test("brings none of the server's dependencies", () => {
    const names = Object.keys(manifestOf('packages/server').dependencies)
    expect(names.filter(app.has)).toEqual([])
  })
}

// First, since it takes the longest. An install from git builds the package, so one serves both hosts.
test.describe('a git URL', { tag: '@slow' }, () => {
  const app = inApp('next-app', (scratch) => [
    `@2048/react@${snapshotRepository(join(scratch, 'repository'))}`,
    `vite@${manifestOf('e2e/installed/vite-app').dependencies!.vite}`,
  ])

  bringsNoServer(app)

  test('brings no framer-motion', () => {
    expect(app.has('framer-motion')).toBe(false)
  })

  test('holds the same built files as the tarball', () => {
    const files = (root: string) =>
      readdirSync(join(root, 'packages/react/dist'), { recursive: true, withFileTypes: true })
        .filter((file) => file.isFile())
        .map((file) => [file.name, readFileSync(join(file.parentPath, file.name), 'utf8')])
    expect(files(join(app.folder, 'node_modules/@2048/react'))).toEqual(files(inRoot()))
  })

  test.describe('with framer-motion added', () => {
    test.beforeAll(() => app.install(FRAMER_MOTION))

    test('plays in Next.js', async ({ page }) => {
      app.node(`node_modules/${NEXT}`, 'build')
      await withServer(app.folder, [NEXT, 'start', ...NEXT_ADDRESS], (url) => play(page, url))
    })

    test('plays in Vite', async ({ page }) => {
      for (const name of ['index.html', 'main.tsx']) {
        const text = readFileSync(inRoot('e2e/installed/vite-app', name), 'utf8')
        app.write(name, text.replace('@2048/core', '@2048/react/core'))
      }
      app.node(`node_modules/${VITE}`, 'build')
      await withServer(app.folder, [VITE, 'preview', ...VITE_ADDRESS], (url) => play(page, url))
    })
  })
})

test.describe('both tarballs in Vite, on React 18', () => {
  const app = inApp('vite-app', (scratch) => [pack('core', scratch), pack('react', scratch)])

  bringsNoServer(app)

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

test.describe('the React and server tarballs in Next.js, on React 19', () => {
  const app = inApp('next-app', (scratch) => [
    pack('react', scratch),
    pack('server', scratch),
    FRAMER_MOTION,
    // For the guide's servers.
    '@hono/node-server@2.1.13',
    'express@5.3.0',
  ])
  test.beforeAll(() => {
    for (const [name, text] of readPage(inRoot('docs/guide/contests.md')).files)
      app.write(name, text)
  })

  test('plays in a production build, with tiles in the HTML and a contest', async ({
    page,
    context,
    request,
  }) => {
    expect(app.has('@2048/core')).toBe(false)
    app.node(`node_modules/${NEXT}`, 'build')
    await withServer(app.folder, [NEXT, 'start', ...NEXT_ADDRESS], async (url) => {
      await play(page, url)
      expect(countTiles(await (await request.get(url)).text())).toBe(4)
      await playContest(await context.newPage(), `${url}/contest`)
    })
  })

  for (const file of ['with-express.mjs', 'alone.mjs']) {
    test(`the guide's ${file} runs a contest`, async ({ request }) => {
      process.env.PORT = String(await freePort())
      await withServer(app.folder, [`../${file}`], async (url) => {
        const headers = { 'x-g2048-guest': 'a'.repeat(32) }
        const dealt = await request.post(`${url}/api/2048/rounds`, {
          headers,
          data: { name: 'Ann' },
        })
        const { rules, me } = await dealt.json()
        const { id, position } = me.round
        const startGrid = toGrid({ ...createGame(rules), tiles: position.tiles })
        const [direction] = legalMoves(createGame({ startGrid }))
        const turns = String(['up', 'right', 'down', 'left'].indexOf(direction))
        const data = { from: 0, turns, end: true }
        const sent = await request.put(`${url}/api/2048/rounds/${id}`, { headers, data })
        expect(await sent.json()).toMatchObject({
          moveCount: 1,
          over: true,
          info: { me: { name: 'Ann', rank: 1 } },
        })
      })
    })
  }

  test('the command serves a page that plays, and exports its score', async ({ page }) => {
    const title = '</title><b>Cup & "co"'
    const flags = ['--port', '0', '--title', title, '--merge', 'fibonacci', '--time-limit', '600']
    await withServer(app.folder, [COMMAND, ...flags], async (url) => {
      const score = await playContest(page, url)
      await expect(page.getByRole('heading')).toHaveText(title)
      expect(await axeFindings(page)).toEqual([])
      expect(app.node(`node_modules/${COMMAND}`, 'export')).toContain(`\n1,Zoë,${score},`)
    })
  })

  test('plays on the development server', async ({ page }) => {
    await withServer(app.folder, [NEXT, 'dev', ...NEXT_ADDRESS], (url) => play(page, url))
  })
})
