import { wholeChromium } from '../../scripts/browsers'
import { serve } from '../../scripts/serve'
import { listedGames } from './player'
import { expect, EXPORT, openGame, test } from './site'

test.use({
  // Playwright turns the cache off, and the headless shell has none.
  launchOptions: { ...wholeChromium, ignoreDefaultArgs: ['--disable-back-forward-cache'] },
  // A page that may not be stored is not cached either.
  // eslint-disable-next-line no-empty-pattern
  baseURL: async ({}, use) => {
    const server = await serve(EXPORT, { etag: true })
    await use(server.url)
    server.close()
  },
})

test('a page that is left right after a move comes back from the cache', async ({ page }) => {
  // Playwright loses its hold on a restored page, so the browser is asked directly.
  const browser = await page.context().newCDPSession(page)
  await browser.send('Page.enable')
  await openGame(page)
  await page.keyboard.type('asdr')
  await page.getByRole('region', { name: 'Recent games' }).waitFor()
  await page.waitForLoadState('networkidle')

  // On a busy machine, leaving could take longer than the page waits before it stores a move.
  await page.evaluate(() => void (window.setTimeout = () => 0))
  await page.keyboard.type('asd')
  await page.getByRole('link', { name: 'Stats' }).click()
  await expect(listedGames(page)).toHaveCount(2)

  const outcome = new Promise((resolve) => {
    browser.on('Page.backForwardCacheNotUsed', (event) => resolve(event.notRestoredExplanations))
    browser.on('Page.frameNavigated', ({ type }) => type !== 'Navigation' && resolve(type))
  })
  await page.evaluate(() => history.back())
  expect(await outcome).toBe('BackForwardCacheRestore')
})
