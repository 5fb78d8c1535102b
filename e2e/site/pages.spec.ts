import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { axeFindings } from '../axe'
import { fixture } from './player'
import { button, expect, EXPORT, FINISHED_CODE, stillness, test } from './site'

const RELEASED = JSON.parse(fixture('released-storage.json'))

const PAGES = {
  play: '/',
  daily: '/#daily',
  'a lost game': `/#from=${FINISHED_CODE}`,
  'replay without a code': '/replay/',
  'a bad link': '/replay/#1z4',
  'a review': `/replay/#${FINISHED_CODE}`,
  stats: '/stats/',
  solve: '/solve/#board=4+0+2+0/0+0+16+8/0+2+256+8/512+256+4+8',
  lab: '/lab/',
  embed: '/embed/',
  make: '/make/',
  'a made game': `/made/#link=${JSON.parse(fixture('made-v1.json')).link.code}`,
  'not found': '/404.html',
}

/** A returning visitor, whose choices the exported HTML cannot know. */
function beReturning(stored) {
  Object.assign(localStorage, stored, { 'site:size': '{"rows":3,"columns":6}' })
  // As after any earlier visit, whose migration has found the best of the old dailies.
  localStorage['site:bests:1'] = '{"daily 4x4":1508}'
  window.shifted = 0
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shifted += value
  }).observe({ type: 'layout-shift', buffered: true })
}

for (const [width, colorScheme] of [
  [320, 'light'],
  [1440, 'dark'],
]) {
  test.describe(`${width} px, ${colorScheme}`, () => {
    test.use({ viewport: { width, height: 900 }, colorScheme })

    for (const [name, path] of Object.entries(PAGES)) {
      test(`${name} has no shift, sideways scroll or axe finding`, async ({ page }) => {
        await page.addInitScript(beReturning, RELEASED)
        // The stored try of the day before is unfinished, so it takes the place of today's.
        if (name === 'daily') await page.clock.setFixedTime('2030-01-04T12:00:00Z')
        await page.goto(path, { waitUntil: 'networkidle' })
        expect(await page.evaluate(() => shifted)).toBe(0)
        if (name === 'a review') {
          await button(page, 'Review').click()
          await page
            .getByRole('button', { name: /Show the answer/ })
            .first()
            .click()
        }
        await stillness(page)
        const overflow = () =>
          document.documentElement.scrollWidth - document.documentElement.clientWidth
        expect(await page.evaluate(overflow)).toBeLessThanOrEqual(0)
        expect(await axeFindings(page)).toEqual([])
      })
    }
  })
}

test('large text on a phone overlaps nothing in the header', async ({ page }) => {
  await page.goto('/lab/')
  for (const width of [320, 375, 412]) {
    await page.setViewportSize({ width, height: 700 })
    for (const scale of [1, 1.3, 2]) {
      await page.addStyleTag({
        content: `header > a { font-size: ${20 * scale}px !important }
          header nav > * { font-size: ${15 * scale}px !important }`,
      })
      const faults = await page.getByRole('banner').evaluate((header) => {
        const covered = [...header.querySelectorAll('a, button')].filter((control) => {
          const { left, right, top, height } = control.getBoundingClientRect()
          const isOnTop = (x) => control.contains(document.elementFromPoint(x, top + height / 2))
          const fits = [...control.children]
            .map((child) => child.getBoundingClientRect())
            .every((inner) => inner.right <= right + 1 || inner.top >= top + height)
          return height > 0 && !(fits && isOnTop(left + 2) && isOnTop(right - 2))
        })
        return covered.map((control) => control.ariaLabel ?? control.textContent)
      })
      expect(faults, `${width} px, ${scale} times`).toEqual([])
    }
  }
})

test('the export tells GitHub Pages to keep its `_next` folder', () => {
  expect(existsSync(`${EXPORT}/.nojekyll`)).toBe(true)
})

test('the play page needs under 180 kB, and neither the library nor the solver', () => {
  const html = readFileSync(`${EXPORT}/index.html`, 'utf8')
  const tags = html
    .match(/<(script|link)[^>]*"\/_next[^>]*>/g)
    .filter((tag) => !/noModule/.test(tag))
  const paths = new Set(tags.map((tag) => tag.match(/\/_next[^"]*/)[0]))
  const files = [html, ...[...paths].map((path) => readFileSync(EXPORT + path, 'utf8'))]
  const HEADERS = 300
  const bytes = files.reduce((sum, file) => sum + gzipSync(file).length + HEADERS, 0)
  expect(bytes).toBeLessThan(180_000)
  const needed = ['Keep playing', 'indexedDB', 'Flat out'].filter((mark) =>
    files.some((file) => file.includes(mark)),
  )
  expect(needed).toEqual(['Keep playing'])
})

test('/llms.txt lists every page of the docs, and the site serves each', async ({ page }) => {
  const index = await (await page.request.get('/llms.txt')).text()
  const listed = Array.from(index.matchAll(/^- \[.+?\]\((.+?)\): \S/gm), ([, path]) => path)
  const pages = readdirSync('docs', { recursive: true }).filter((name) => name.endsWith('.md'))
  expect(listed.toSorted()).toEqual(pages.map((name) => `docs/${name}`).toSorted())
  for (const path of listed) {
    expect(await (await page.request.get(`/${path}`)).text()).toBe(readFileSync(path, 'utf8'))
  }
})
