import { chromiumOptions } from '../../scripts/browsers'
import { expectTilesOnCells, part } from '../board'
import { coloursOf, EVERY_TILE, lowestContrast } from './contrast'
import { expect, host, test } from './host'

const board = (props) => h(Board2048, props)
const WORDED = ['tile', 'stat', 'restart'].map((name) => `[data-2048="${name}"]`).join()
const BRAND = `main {
  --g2048-tile-2: #eee4da; --g2048-tile-2-text: #554c42; --g2048-tile-8: #f2b179; --g2048-tile-8-text: #332 }`

for (const [name, css, selector] of [
  ['built-in colours', 'main {}', WORDED],
  ["host's tiles", BRAND, '[data-2048="tile"]'],
]) {
  test(`Dark Reader leaves the ${name} a contrast of 4.5:1`, async ({ page }) => {
    await host(page, board, { startGrid: EVERY_TILE })
    await page.addStyleTag({ content: css })
    await page.addScriptTag({ path: 'node_modules/darkreader/darkreader.js' })
    await page.evaluate(() => DarkReader.enable({}))
    await expect(part(page, 'board')).toHaveCSS('background-color', 'rgb(28, 32, 50)')
    // Until it has read every sheet, it paints the whole page one colour.
    await expect(page.locator('.darkreader--fallback')).toHaveJSProperty('textContent', '')
    expect(lowestContrast(await coloursOf(page.locator(selector)))).toBeGreaterThanOrEqual(4.5)
  })
}

test('with a minimum font size of 16 px, whole numbers show', async ({ playwright, baseURL }) => {
  const args = ['--blink-settings=minimumFontSize=16,minimumLogicalFontSize=16']
  const browser = await playwright.chromium.launch({ ...chromiumOptions, args })
  const page = await browser.newPage({ baseURL, viewport: { width: 320, height: 600 } })
  await host(page, board, { startGrid: EVERY_TILE, startScore: 123456 })
  await expect(part(page, 'label').first()).toHaveCSS('font-size', '16px')
  await expectTilesOnCells(page)
  const shares = await page.locator('[data-2048="tile"],[data-2048="score"]').evaluateAll((boxes) =>
    boxes.map((box) => {
      const text = new Range()
      text.selectNodeContents(document.createTreeWalker(box, NodeFilter.SHOW_TEXT).nextNode())
      return text.getBoundingClientRect().width / box.getBoundingClientRect().width
    }),
  )
  await browser.close()
  expect(Math.max(...shares)).toBeLessThan(1)
  expect(Math.min(...shares)).toBeGreaterThan(0.2)
})

for (const theme of ['light', 'dark']) {
  test(`${theme}: print needs no background to show the board`, async ({ page }) => {
    await host(page, board, { theme, startGrid: EVERY_TILE })
    await page.emulateMedia({ media: 'print' })
    const inks = await coloursOf(page.locator(WORDED))
    const onPaper = inks.map(([, ink]) => ['rgb(255, 255, 255)', ink])
    expect(lowestContrast(onPaper)).toBeGreaterThan(7)
    await expect(part(page, 'board')).toHaveCSS('border-top', '1px solid rgb(0, 0, 0)')
    await expect(part(page, 'tile').first()).toHaveCSS('border-top', '2px solid rgb(0, 0, 0)')
    await expect(part(page, 'overlay')).toBeHidden()
  })
}
