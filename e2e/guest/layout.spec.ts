import { expectTilesOnCells, part } from '../board'
import { expect, host, OPEN, rehost, test } from './host'

const inParent = ([style, props]) => h('div', { id: 'parent', style }, h(Board2048, props))

const PARENTS = {
  'a block': {},
  'a centred flex row': { display: 'flex', justifyContent: 'center', alignItems: 'center' },
  'a centred flex column': { display: 'flex', flexDirection: 'column', alignItems: 'center' },
  'a centred grid': { display: 'grid', placeItems: 'center' },
  'a float': { float: 'left' },
  'an inline block': { display: 'inline-block' },
}

test('any parent that shrinks from 500 to 240 px holds a usable board', async ({ page }) => {
  for (const [name, style] of Object.entries(PARENTS)) {
    await rehost(page, inParent, [style, { seed: 1, startTiles: 9 }])
    await part(page, 'board').press('ArrowLeft')
    for (const width of [500, 240]) {
      await page.evaluate((width) => (app.style.width = `${width}px`), width)
      const box = await part(page, 'board').boundingBox()
      expect([box.width, box.height].map(Math.round), name).toEqual([width, width])
      await expectTilesOnCells(page)
      expect(await page.evaluate(() => app.scrollWidth), name).toBe(width)
    }
  }
})

test("a Board in the host's own flex row has a width", async ({ page }) => {
  await host(page, () =>
    h(Game2048, { style: { display: 'flex', maxWidth: 800 } }, h(Board), h(Scores)),
  )
  expect((await part(page, 'board').boundingBox()).width).toBeGreaterThan(400)
})

test('neither side of a long board outgrows the size', async ({ page }) => {
  for (const size of [
    { rows: 16, columns: 2 },
    { rows: 1, columns: 16 },
  ]) {
    await rehost(page, inParent, [{}, { size }])
    const { width, height } = await part(page, 'board').boundingBox()
    expect(Math.max(width, height)).toBeGreaterThan(460)
    expect(Math.max(width, height)).toBeLessThan(501)
    await expectTilesOnCells(page)
  }
})

test('in right-to-left text, Left moves left', async ({ page }) => {
  await host(page, (props) => h('div', { dir: 'rtl' }, h(Board2048, props, h(DirectionPad))), OPEN)
  await part(page, 'board').press('ArrowLeft')
  await expectTilesOnCells(page)
  const x = async (locator) => (await locator.boundingBox()).x
  expect((await x(page.locator('[data-value="8"]'))) - (await x(part(page, 'board')))).toBeLessThan(
    20,
  )
  expect(await x(part(page, 'left'))).toBeLessThan(await x(part(page, 'right')))
})

test('a page that is written vertically gets the usual game', async ({ page }) => {
  await host(page, (props) => h(Board2048, props), { seed: 1, startTiles: 9 })
  const size = async () => {
    const { width, height } = await part(page, 'root').boundingBox()
    return [width, height].map(Math.round)
  }
  const usual = await size()
  await page.addStyleTag({ content: 'html { writing-mode: vertical-rl }' })
  expect(await size()).toEqual(usual)
  await expectTilesOnCells(page)
  await expect(part(page, 'tile').first()).toHaveCSS('writing-mode', 'horizontal-tb')
})

test('a scaled parent keeps each tile on its cell', async ({ page }) => {
  await host(page, inParent, [{ transform: 'scale(0.5)' }, { seed: 1, startTiles: 9 }])
  await part(page, 'board').press('ArrowRight')
  await expectTilesOnCells(page)
})

test('a game that moves while hidden is right when shown', async ({ page }) => {
  await host(
    page,
    (props) => h('div', { id: 'tab', hidden: true }, h(Board2048, props, h(Probe))),
    {
      seed: 1,
      startTiles: 9,
    },
  )
  for (const direction of ['left', 'up', 'right']) {
    await page.evaluate((direction) => games.game.move(direction), direction)
  }
  await page.evaluate(() => (tab.hidden = false))
  await expectTilesOnCells(page)
  await expect(part(page, 'parent')).toHaveCount(0)
})

test("a host's reset and element styles leave the game as it is", async ({ page }) => {
  await host(page, inParent, [{}, { seed: 1, startTiles: 9 }])
  await page.addStyleTag({ content: 'body { margin: 0 }' })
  await expectTilesOnCells(page)
  const look = () => part(page, 'root').screenshot({ animations: 'disabled' })
  const before = await look()
  await page.addStyleTag({
    content: `* { margin: 0; padding: 0; border: 0 solid; box-sizing: content-box }
      body { font: italic 30px/3 serif; color: red; text-align: right; letter-spacing: 3px;
        text-transform: lowercase; text-indent: 9px }
      button { all: unset; width: 100%; background: none; text-transform: uppercase }
      svg { display: block; fill: currentColor }
      table { width: 900px; margin: 40px } td { padding: 20px }`,
  })
  expect((await look()).equals(before)).toBe(true)
})

test('any value fits its tile on one line, at any size', async ({ page }) => {
  for (const [side, width] of [
    [4, 500],
    [4, 240],
    [8, 240],
    [16, 240],
  ]) {
    const startGrid = Array.from({ length: side }, (_, row) =>
      Array.from({ length: side }, (_, column) => 2 ** (((row * side + column) * 3) % 40) * 2),
    )
    await rehost(page, inParent, [{ width }, { startGrid }])
    const misfits = await part(page, 'tile').evaluateAll((tiles) =>
      tiles.flatMap((tile) => {
        const text = new Range()
        text.selectNodeContents(tile)
        const lines = text.getClientRects()
        const fits = lines.length === 1 && lines[0].width < tile.getBoundingClientRect().width
        return fits ? [] : tile.textContent
      }),
    )
    expect(misfits).toEqual([])
  }
})

const STUCK = [
  [2, 4, 8],
  [4, 8, 16],
  [2, 4, 8],
]
for (const [name, props] of Object.entries({
  'a loss': { startGrid: STUCK },
  'a loss with a way out': { startGrid: STUCK, powerUps: { swap: 1, remove: 1 } },
  'a loss on a short board': { startGrid: STUCK.slice(0, 2) },
  'a win': {
    startGrid: [
      [1024, 1024, 0],
      [0, 0, 0],
      [0, 0, 0],
    ],
  },
})) {
  test(`the card for ${name} fits a board of 140 px, buttons and all`, async ({ page }) => {
    await host(page, inParent, [{ width: 140 }, props])
    await part(page, 'board').press('ArrowLeft')
    await expect(part(page, 'card')).toBeVisible()
    const overhang = await part(page, 'board').evaluate((board) => {
      const outer = board.getBoundingClientRect()
      const boxes = [...board.querySelectorAll('[data-2048="overlay"] *')]
        .filter((element) => element.checkVisibility())
        .map((element) => element.getBoundingClientRect())
      return Math.max(
        ...boxes.flatMap(({ left, top, right, bottom }) => [
          outer.left - left,
          outer.top - top,
          right - outer.right,
          bottom - outer.bottom,
        ]),
      )
    })
    expect(overhang).toBeLessThanOrEqual(0)
  })
}
