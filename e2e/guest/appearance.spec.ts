import { readFileSync } from 'node:fs'
import { axeFindings } from '../axe'
import { expectTilesOnCells, part } from '../board'
import { coloursOf, EVERY_TILE, lowestContrast } from './contrast'
import { expect, host, test } from './host'

const board = (props) => h(Board2048, props, h(DirectionPad))
const [LIGHT, DARK] = ['rgb(213, 218, 232)', 'rgb(28, 32, 50)']

for (const theme of ['light', 'dark']) {
  test(`${theme}: each tile has a colour of its own, with 4.5:1, and axe finds nothing`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' })
    await host(page, board, { theme, startGrid: EVERY_TILE })
    const pairs = await coloursOf(part(page, 'tile'))
    expect(new Set(pairs.map(([fill]) => fill)).size).toBe(18)
    const lowest = lowestContrast(pairs)
    console.log(`The lowest tile contrast in ${theme} is ${lowest.toFixed(2)}:1.`)
    expect(lowest).toBeGreaterThanOrEqual(4.5)

    expect(await axeFindings(page, '[data-2048="root"]')).toEqual([])
  })
}

test("auto follows the host's color-scheme, not the system's", async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' })
  await host(page, board, {})
  await expect(part(page, 'board')).toHaveCSS('background-color', LIGHT)
  await page.addStyleTag({ content: 'html { color-scheme: light dark }' })
  await expect(part(page, 'board')).toHaveCSS('background-color', DARK)
})

test('variables work from any ancestor', async ({ page }) => {
  await host(page, board, { startGrid: [[2, 0, 4]] })
  await page.addStyleTag({
    content: `html { --g2048-board: #010203; --g2048-tile-2: #040506; --g2048-tile-2-text: #070809;
      --g2048-gap: 20px; --g2048-radius: 3px; --g2048-font: serif; --g2048-size: 380px }`,
  })
  const tile = part(page, 'tile').first()
  await expect(part(page, 'board')).toHaveCSS('background-color', 'rgb(1, 2, 3)')
  await expect(part(page, 'board')).toHaveCSS('border-radius', '3px')
  await expect(tile).toHaveCSS('background-color', 'rgb(4, 5, 6)')
  await expect(tile).toHaveCSS('color', 'rgb(7, 8, 9)')
  await expect(tile).toHaveCSS('font-family', 'serif')
  await expect(tile).toHaveCSS('width', '100px')
  await expectTilesOnCells(page)
})

test("the guide's ramp is readable from any one colour", async ({ page }) => {
  const recipe = readFileSync('packages/react/stories/theming/brand.css', 'utf8')
  expect(readFileSync('docs/guide/theming.md', 'utf8')).toContain(recipe)
  await host(page, board, { className: 'brand', startGrid: EVERY_TILE })
  await page.addStyleTag({ content: recipe })
  for (const brand of ['red', 'yellow', 'lime', 'cyan', 'blue', 'magenta', 'black', 'white']) {
    const pairs = await part(page, 'root').evaluate((root, brand) => {
      root.style.setProperty('--brand', brand)
      const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })
      const painted = (colour) => {
        pen.fillStyle = colour
        pen.fillRect(0, 0, 1, 1)
        return pen.getImageData(0, 0, 1, 1).data.join()
      }
      return [...root.querySelectorAll('[data-2048=tile], [data-2048=restart], [data-2048=stat]')]
        .map((element) => getComputedStyle(element))
        .map(({ backgroundColor, color }) => [backgroundColor, color].map(painted))
    }, brand)
    // Eleven tiles up to 2048, one fill for all above, and that of the boxes.
    expect(new Set(pairs.map(([fill]) => fill)).size, brand).toBe(13)
    expect(lowestContrast(pairs), brand).toBeGreaterThanOrEqual(4.5)
  }
})

test("the score on the card is readable with a host's pale accent", async ({ page }) => {
  const style = { '--g2048-accent': '#fe0', '--g2048-accent-text': '#000' }
  await host(page, board, {
    style,
    startGrid: [
      [2, 4],
      [8, 16],
    ],
  })
  const [[fill]] = await coloursOf(part(page, 'card'))
  const [[, ink]] = await coloursOf(part(page, 'result'))
  expect(lowestContrast([[fill, ink]])).toBeGreaterThanOrEqual(4.5)
})

test('a gap in em keeps the tiles on their cells', async ({ page }) => {
  await host(page, board, { startGrid: [[2, 0, 4]], style: { '--g2048-gap': '1em' } })
  await expect(part(page, 'cells')).toHaveCSS('column-gap', '16px')
  await expectTilesOnCells(page)
})

test('focus is visible, and forced colours outline the tiles', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' })
  await host(page, () => h(Game2048, null, h(Board)))
  await page.keyboard.press('Tab')
  await expect(part(page, 'board')).toHaveCSS('outline-width', '3px')
  await expect(part(page, 'tile').first()).toHaveCSS('border-top-width', '2px')
})

test('assistive technology gets a table and no moving tile', async ({ page }) => {
  await host(page, (props) => h(Game2048, props, h(Board)), {
    startGrid: [
      [2, 0],
      [0, 4],
    ],
  })
  const devtools = await page.context().newCDPSession(page)
  const { nodes } = await devtools.send('Accessibility.getFullAXTree')
  const named = (role) =>
    nodes.filter((node) => !node.ignored && node.role.value === role).map((node) => node.name.value)
  expect(named('application')).toEqual(['2048 game'])
  expect(named('cell')).toEqual(['2', 'empty', 'empty', '4'])
  expect(named('StaticText').filter((text) => text === '4')).toHaveLength(1)
})
