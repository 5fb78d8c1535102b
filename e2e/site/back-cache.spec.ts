import { wholeChromium } from '../../scripts/browsers'
import { listedGames, playMore, sharedGame } from './player'
import { expect, openGame, test } from './site'

// Playwright turns the cache off, and the headless shell has none.
test.use({
  launchOptions: { ...wholeChromium, ignoreDefaultArgs: ['--disable-back-forward-cache'] },
})

test('a page that is left right after a move comes back from the cache', async ({ page }) => {
  await openGame(page)
  await playMore(page, await sharedGame(page), 3)
  await page.evaluate(() => {
    window.isSamePage = true
    document.querySelector('header a[href="/stats/"]').click()
  })
  await expect(listedGames(page)).toHaveCount(1)
  // Playwright loses its hold on a restored page, so the browser is asked directly.
  const browser = await page.context().newCDPSession(page)
  await page.evaluate(() => history.back())
  const read = async (expression) =>
    (await browser.send('Runtime.evaluate', { expression }).catch(() => {}))?.result.value
  await expect.poll(() => read('location.pathname')).toBe('/')
  expect(await read('window.isSamePage')).toBe(true)
})
