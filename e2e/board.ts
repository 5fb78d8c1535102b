import { toGrid } from '@2048/core'
import { expect } from '@playwright/test'

export const part = (scope, name) => scope.locator(`[data-2048="${name}"]`)

export const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' }

/** The grid that a board's tile elements spell. Two tiles on one cell give a value of neither. */
export function readTiles(board) {
  const { rows, columns } = board.dataset
  const grid = Array.from({ length: rows }, () => Array(Number(columns)).fill(0))
  for (const { dataset } of board.querySelectorAll('[data-2048="tile"]')) {
    const taken = grid[dataset.row][dataset.column]
    grid[dataset.row][dataset.column] = taken ? -1 : Number(dataset.value)
  }
  return grid
}

export const gridIn = (scope) => part(scope, 'board').evaluate(readTiles)

export async function expectGame(scope, game) {
  await expect.poll(() => gridIn(scope)).toEqual(toGrid(game))
  // A locale may group the digits.
  await expect(part(scope, 'score')).toHaveText(RegExp(`^${[...`${game.score}`].join(',?')}$`))
}

/** The furthest, in pixels, that any edge of a tile is from that edge of its cell. */
export const worstOffset = (scope) =>
  part(scope, 'board').evaluate((board) => {
    const cells = board.querySelectorAll('[data-2048="cell"], [data-2048="wall"]')
    const offsets = [...board.querySelectorAll('[data-2048="tile"]')].flatMap((tile) => {
      const cell = cells[tile.dataset.row * board.dataset.columns + Number(tile.dataset.column)]
      const [a, b] = [tile.getBoundingClientRect(), cell.getBoundingClientRect()]
      return ['left', 'top', 'right', 'bottom'].map((edge) => Math.abs(a[edge] - b[edge]))
    })
    return offsets.length ? Math.max(...offsets) : Infinity
  })

export const expectTilesOnCells = (scope) => expect.poll(() => worstOffset(scope)).toBeLessThan(0.6)

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }

/** The browser's real touch input. Each call takes the `[x, y]` of every finger that is down. */
export async function fingers(page) {
  const input = await page.context().newCDPSession(page)
  const send =
    (type) =>
    (...points) =>
      input.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      })
  return { down: send('touchStart'), move: send('touchMove'), up: send('touchEnd') }
}

/** Points along a straight line from the middle of an element. */
export async function lineFrom(locator, direction, distance = 120) {
  const box = await locator.boundingBox()
  const [dx, dy] = STEPS[direction]
  return [0, 0.25, 0.5, 0.75, 1].map((share) => [
    box.x + box.width / 2 + dx * distance * share,
    box.y + box.height / 2 + dy * distance * share,
  ])
}

/** One finger drawn through the points. */
export async function stroke(page, [first, ...rest]) {
  const finger = await fingers(page)
  await finger.down(first)
  for (const point of rest) await finger.move(point)
  await finger.up()
}

/** The mouse dragged through the points. */
export async function drag(page, [first, ...rest]) {
  await page.mouse.move(...first)
  await page.mouse.down()
  for (const point of rest) await page.mouse.move(...point)
  await page.mouse.up()
}

export async function swipe(locator, direction, distance) {
  await stroke(locator.page(), await lineFrom(locator, direction, distance))
}
