import { join } from 'node:path'
import { expect } from '@playwright/test'
import { pack } from '../../scripts/packages'
import { inRoot } from '../../scripts/root'
import { serve } from '../../scripts/serve'
import { part } from '../board'
import { quietTest as test } from '../fixtures'
import { installedApp, VITE } from './host'
import { filesIn, storyFiles } from './shown'

const RULES = 'rows=3&columns=5&moveLimit=25&timeLimit=60&swap=2&remove=1&earnedBy=64&keys=hjkl'
const LOOK = 'accent=ffee00&board=102030&radius=4&newGame=%22Again%22+%3C%2Fscript%3E&save=true'
/** Addresses of the embed page. The seed makes the pasted board's tiles those of the preview. */
const SETTINGS = [
  'seed=1',
  'seed=1&theme=system',
  `seed=1&theme=dark&${RULES}&hint=true&pad=true&locale=ar`,
  `seed=1&theme=light&height=320&${LOOK}`,
]
const EXAMPLES = ['Two boards and a text field', 'Your own layout', 'Your own state']

const app = installedApp('blank-app', (scratch) => [pack('react', scratch)])
const region = (page, name) => page.getByRole('region', { name, exact: true })
let site, blank, stories

// Where a preview that followed the site's own theme would mislead.
test.use({ colorScheme: 'dark' })
test.describe.configure({ mode: 'serial' })

/** Every part of a game, with its text and how it is drawn. */
const lookOf = (scope) =>
  part(scope, 'root').evaluate((root) =>
    Array.from(root.querySelectorAll('[data-2048]'), (element) => {
      const { backgroundColor, borderRadius, fontFamily } = getComputedStyle(element)
      const font = element.matches('button') && fontFamily
      return [element.dataset[2048], element.textContent, backgroundColor, borderRadius, font]
    }),
  )

async function openEmbed(page, settings) {
  await page.goto('about:blank')
  await page.goto(`${site.url}/embed/#${settings}`)
  await expect(page.getByLabel('Seed')).toHaveValue('1')
  await part(region(page, 'Live board'), 'tile').first().waitFor()
}

async function expectStyledBoard(page, name) {
  await page.goto(`${blank.url}/?${name}`)
  await expect(part(page, 'cell').first(), name).not.toHaveCSS(
    'background-color',
    'rgba(0, 0, 0, 0)',
  )
}

test.beforeAll(async ({ browser }) => {
  site = await serve(inRoot('apps/demo/out'))
  const page = await browser.newPage({ serviceWorkers: 'block' })
  stories = await storyFiles(page, `${site.url}/storybook`)
  const samples = { ...stories }
  for (const [index, settings] of SETTINGS.entries()) {
    await openEmbed(page, settings)
    samples[`settings-${index}`] = await filesIn(region(page, 'Code'))
  }
  for (const [index, title] of EXAMPLES.entries()) {
    samples[`example-${index}`] = await filesIn(region(page, title))
  }
  await page.close()

  for (const [sample, files] of Object.entries(samples)) {
    for (const [name, text] of Object.entries(files)) app.write(`pasted/${sample}/${name}`, text)
  }
  app.node(`node_modules/${VITE}`, 'build')
  blank = await serve(join(app.folder, 'dist'))
})

test.afterAll(() => [site, blank].forEach((server) => server?.close()))

test.describe('pasted code', { tag: '@slow' }, () => {
  test('all that the embed page and Storybook show type-checks in a blank app', () => {
    app.node(inRoot('node_modules/typescript/bin/tsc'))
  })

  test("the embed page's React gives what its preview showed", async ({ page }) => {
    for (const [index, settings] of SETTINGS.entries()) {
      await openEmbed(page, settings)
      const previewed = await lookOf(region(page, 'Live board'))
      await page.goto(`${blank.url}/?settings-${index}`)
      await expect.poll(() => lookOf(page), settings).toEqual(previewed)
    }
  })

  test("the embed page's HTML gives what its preview showed", async ({ page }) => {
    for (const settings of SETTINGS) {
      await openEmbed(page, `${settings}&format=html`)
      // The element always has a footer, which is hidden while it is empty.
      const shown = async (scope) => (await lookOf(scope)).filter(([name]) => name !== 'footer')
      const previewed = await shown(region(page, 'Live board'))
      const files = await filesIn(region(page, 'Code'))
      app.write(
        'dist/pasted.html',
        `<!doctype html><link rel="icon" href="data:,">${files['index.html']}`,
      )
      await page.goto(`${blank.url}/pasted.html`)
      await expect.poll(() => shown(page), settings).toEqual(previewed)
    }
  })

  test("the embed page's examples show a board, and use none of the site's classes", async ({
    page,
  }) => {
    for (const index of EXAMPLES.keys()) {
      await expectStyledBoard(page, `example-${index}`)
      await expect(page.locator('[class]')).toHaveCount(0)
    }
  })

  test("every story's code shows a board", async ({ page }) => {
    expect(Object.keys(stories).length).toBeGreaterThan(100)
    // A contest shows one only with a server, which e2e/contest gives it. A bad code shows its cause.
    for (const id of Object.keys(stories).filter((id) => !/^contests-|--bad-code$/.test(id))) {
      await expectStyledBoard(page, id)
    }
  })

  test('where framer-motion is installed, only a page that imports it downloads it', async ({
    page,
  }) => {
    async function downloadsIt(name) {
      await expectStyledBoard(page, name)
      const urls = await page.evaluate(() =>
        performance.getEntriesByType('resource').map(({ name }) => name),
      )
      const texts = await Promise.all(urls.map(async (url) => (await page.request.get(url)).text()))
      // An option of its springs, which minifying leaves as it is.
      return texts.some((text) => text.includes('restDelta'))
    }
    expect(await downloadsIt('reference-animation--springs')).toBe(true)
    expect(await downloadsIt('reference-animation--on-a-canvas')).toBe(false)
  })

  test("in the Tailwind recipe, a utility beats the game's own rule", async ({ page }) => {
    await page.goto(`${blank.url}/?recipes--with-tailwind`)
    await expect(part(page, 'root')).toHaveCSS('max-width', '384px')
  })

  test("the sprint's server counts a round that ran out, and refuses a late one", async ({
    page,
  }) => {
    await page.clock.install()
    await page.goto(`${blank.url}/?recipes--sixty-second-sprint`)
    for (const [dawdle, verdict] of [
      [0, 'The server counts'],
      [30_000, 'too late'],
    ]) {
      await page.getByRole('button', { name: 'Start a sprint' }).click()
      await expect(part(page, 'clock')).toHaveText('1:00')
      await page.clock.fastForward(dawdle)
      for (const key of ['ArrowLeft', 'ArrowRight']) await page.keyboard.press(key)
      await page.clock.fastForward(60_000)
      await expect(page.locator('p[role=status]')).toContainText(verdict)
    }
  })
})
