import { axeFindings } from '../axe'
import { gridIn, part, swipe } from '../board'
import { expect, host, movesOf, test } from './host'

/** A board of that size with 2 in its first cell, 4 in its last, and another 2 beside that. */
function corners(size) {
  const grid = Array.from({ length: size }, () => Array(size).fill(0))
  grid[0][0] = 2
  grid[size - 1].splice(-2, 2, 2, 4)
  return grid
}

const open = (page, props) =>
  host(
    page,
    (props) => h(Board2048, { powerUps: { swap: 1, remove: 1 }, ...props }, h(PowerUps), h(Probe)),
    props,
  )

/** The middle of a tile as it is drawn, so that a press proves the picker lies where tiles do. */
async function middleOf(page, row, column) {
  const tile = page.locator(`[data-2048=tile][data-row="${row}"][data-column="${column}"]`)
  const { x, y, width, height } = await tile.boundingBox()
  return [x + width / 2, y + height / 2]
}

test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, reducedMotion: 'reduce' })

// The picker lies on the tiles at any size, so each way of pressing is tried on one.
for (const [way, size] of Object.entries({ mouse: 3, touch: 8, keyboard: 3 })) {
  const last = size - 1
  const byPoint = (press) => async (page) => {
    await press(page, ...(await middleOf(page, 0, 0)))
    await press(page, ...(await middleOf(page, last, last - 1)))
    expect(await movesOf(page)).toBe(0)
    await press(page, ...(await middleOf(page, last, last)))
  }
  const ways = {
    mouse: byPoint((page, x, y) => page.mouse.click(x, y)),
    touch: byPoint((page, x, y) => page.touchscreen.tap(x, y)),
    async keyboard(page) {
      const steps = Array(last).fill(['ArrowDown', 'ArrowRight']).flat()
      for (const key of ['Enter', ...steps, 'Space']) await page.keyboard.press(key)
    },
  }

  test(`two tiles of ${size}x${size} are swapped by ${way}, and the keys play on`, async ({
    page,
  }) => {
    await open(page, { startGrid: corners(size) })
    await (way === 'keyboard' ? part(page, 'swap').press('Space') : part(page, 'swap').tap())
    await ways[way](page)
    await expect.poll(async () => (await gridIn(page))[0][0]).toBe(4)
    await page.keyboard.press('ArrowLeft')
    await expect.poll(() => movesOf(page)).toBe(2)
  })
}

test('the prompt, and the button of a card that is put aside, cover nothing and move nothing', async ({
  page,
}) => {
  const startGrid = [
    [2, 4, 8],
    [4, 8, 16],
    [2, 4, 8],
  ]
  for (const props of [{}, { fit: 'contain', style: { height: 260 } }]) {
    await open(page, { startGrid, ...props })
    const board = await part(page, 'board').boundingBox()
    for (const [press, shown] of [
      ['aside', 'aside'],
      ['swap', 'prompt'],
    ]) {
      await part(page, press).last().tap()
      const box = await part(page, shown).boundingBox()
      const tile = await part(page, 'tile').last().boundingBox()
      expect(box.y, shown).toBeGreaterThanOrEqual(tile.y + tile.height)
      expect(box.y + box.height, shown).toBeLessThanOrEqual(board.y + board.height + 0.5)
      expect((await part(page, 'board').boundingBox()).height).toBeCloseTo(board.height, 0)
    }
  }
})

test('a swipe slides nothing while the board waits for a pick', async ({ page }) => {
  await open(page, { startGrid: corners(4) })
  await part(page, 'swap').tap()
  await swipe(part(page, 'board'), 'left')
  await expect(part(page, 'picker')).toBeVisible()
  expect(await movesOf(page)).toBe(0)
})

test('in a modal dialog, Escape ends the picking first and the dialog second', async ({ page }) => {
  await host(page, () =>
    h(
      'dialog',
      { ref: (dialog) => dialog?.showModal(), style: { width: 260 } },
      h(Board2048, { powerUps: { remove: 1 } }, h(PowerUps)),
    ),
  )
  await part(page, 'remove').click()
  await page.keyboard.press('Escape')
  await expect(part(page, 'picker')).toHaveCount(0)
  await expect(page.getByRole('dialog')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
})

for (const theme of ['light', 'dark']) {
  test(`axe finds nothing in a ${theme} rescue, or in its picking`, async ({ page }) => {
    const startGrid = [
      [2, 4],
      [4, 2],
    ]
    const faults = () => axeFindings(page, '[data-2048=root]')
    const powerUps = { swap: 2, remove: { start: 1, earnedBy: 256, max: 2 } }
    await open(page, { startGrid, theme, powerUps })
    expect(await faults()).toEqual([])
    await part(part(page, 'rescue'), 'swap').click()
    await page.keyboard.press('Enter')
    expect(await faults()).toEqual([])
  })
}
