import { expectTilesOnCells, part } from '../board'
import { coloursOf, lowestContrast } from './contrast'
import { expect, host, rehost, test } from './host'

const board = (props) => h(Board2048, props)

test('a wall stands out from an empty cell in both themes, in forced colours and in print', async ({
  page,
}) => {
  const walled = { size: 3, walls: [{ row: 1, column: 1 }] }
  const fillOf = async (name) => (await coloursOf(part(page, name)))[0][0]
  const hatching = async () => (await coloursOf(part(page, 'wall')))[0][1]
  for (const theme of ['light', 'dark']) {
    await rehost(page, board, { ...walled, theme })
    expect(lowestContrast([[await hatching(), await fillOf('cell')]]), theme).toBeGreaterThan(3)
    // With no fill, it weighs less than a tile, and has no seam with its neighbour.
    expect(await fillOf('wall')).toBe('rgba(0, 0, 0, 0)')
  }
  await rehost(page, board, { ...walled, style: { '--g2048-wall': '#010203' } })
  await expect(part(page, 'wall')).toHaveCSS('background-image', /gradient.*(1, 2, 3|currentcolor)/)
  expect(await hatching()).toBe('rgb(1, 2, 3)')

  for (const media of [{ forcedColors: 'active' }, { forcedColors: 'none', media: 'print' }]) {
    await page.emulateMedia(media)
    const fill = await fillOf('wall')
    expect(fill).toMatch(/^rgb\(/)
    expect(lowestContrast([[fill, 'rgb(255, 255, 255)']])).toBeGreaterThan(3)
  }
  await expect(part(page, 'wall')).toHaveCSS('print-color-adjust', 'exact')
})

test('walls join each other, and leave the tiles on their cells', async ({ page }) => {
  const walls = [0, 1].map((column) => ({ row: 0, column }))
  await host(page, board, { seed: 1, startTiles: 14, walls })
  await expectTilesOnCells(page)
  const [first, second] = await Promise.all(
    (await part(page, 'wall').all()).map((one) => one.boundingBox()),
  )
  expect(second.x - first.x - first.width).toBeCloseTo(0, 0)
})

test('a Fibonacci tile has the colours of the classic tile of its level', async ({ page }) => {
  const style = { '--g2048-tile-8': '#010203' }
  await rehost(page, board, { style, startGrid: [[2, 4, 8, 16, 32, 0]] })
  const classic = await coloursOf(part(page, 'tile'))
  expect(classic[2][0]).toBe('rgb(1, 2, 3)')
  await rehost(page, board, { style, merge: 'fibonacci', startGrid: [[1, 2, 3, 5, 8, 0]] })
  expect(await coloursOf(part(page, 'tile'))).toEqual(classic)
})
