import { addTile, emptyCells, moveGrid, sameGrid } from '@2048/core/grid'
import { analyze } from '@2048/core/solver'
import { createGame, legalMoves, move, rewind, toGrid } from '@2048/react/core'
import { Findings } from '@2048/react/solver'
import { expect, test } from 'vitest'
import { board, DIRECTIONS, playOn } from '../../../core/test/boards'
import { mount } from '../../test/mount'

/** What the findings give as the reason for each of these turning points. */
function reasonsFor(game, turningPoints) {
  const review = { status: 'done', reviews: [], turningPoints, subject: { game } }
  const view = mount({ children: <Findings review={review} /> })
  const reasons = [...document.querySelectorAll('li strong + span')].map((one) => one.textContent)
  view.unmount()
  return reasons
}

test.each([
  [
    '2 64 64 4 / 8 16 128 32 / 16 8 256 8 / 8 16 512 16',
    'left',
    'right',
    'leaves the board stuck 90% of the time',
  ],
  ['512 8 2 0 / 0 0 0 0 / 0 0 0 0 / 0 4 0 0', 'right', 'up', 'takes the 512 out of its corner'],
  [
    '0 64 64 0 / 0 0 2 0 / 0 0 0 0 / 0 0 0 0',
    'down',
    'left',
    'parts two 64s that could have merged',
  ],
  ['2 2 8 / 4 4 32 / 0 8 8', 'down', 'left', 'leaves no empty cells instead of 3'],
  // The 512 reaches another corner, and the pair is still a pair.
  ['512 0 0 0 / 0 64 64 0 / 0 0 0 0 / 0 0 0 0', 'down', 'left', ''],
])('on %s, %s and not %s: "%s"', (text, played, best, fact) => {
  const game = move(createGame({ startGrid: board(text) }), played)
  expect(reasonsFor(game, [{ index: 0, played, best }])).toEqual([
    fact && `Moving ${played} ${fact}.`,
  ])
})

const slid = (grid, direction) => moveGrid(grid, direction).grid
const isStuck = (grid) => DIRECTIONS.every((direction) => sameGrid(slid(grid, direction), grid))
const corners = (grid) => [grid[0], grid.at(-1)].flatMap((row) => [row[0], row.at(-1)])

function percentStuck(grid, fourChance) {
  const cells = emptyCells(grid)
  const share = (value) =>
    cells.filter((_, offset) => isStuck(addTile(grid, offset, value))).length / cells.length
  return 100 * (share(2) * (1 - fourChance) + share(4) * fourChance)
}

/** Whether a slide merges two tiles of `value`, or larger ones. */
function merges(grid, direction, value) {
  const sum = (cells) => cells.flat().reduce((all, cell) => all + (cell > value ? cell : 0), 0)
  const count = (cells) => cells.flat().filter((cell) => cell > value).length
  const after = slid(grid, direction)
  return sum(after) > sum(grid) || count(after) < count(grid)
}

/** Each sentence, and its check on plain number grids. */
const FACTS = [
  [
    /leaves the board stuck (\d+)% of the time/,
    ({ worse, better, fourChance }, percent) => {
      expect(percentStuck(worse, fourChance)).toBeCloseTo(percent)
      expect(percentStuck(better, fourChance)).toBeLessThan(percent)
    },
  ],
  [
    /takes the (\d+) out of its corner/,
    ({ grid, worse, better }, tile) => {
      expect(Math.max(...grid.flat())).toBe(tile)
      expect(corners(grid)).toContain(tile)
      expect(Math.max(...corners(worse))).toBeLessThan(tile)
      expect(Math.max(...corners(better))).toBeGreaterThanOrEqual(tile)
    },
  ],
  [
    /parts two (\d+)s that could have merged/,
    ({ grid, worse, played, best }, tile) => {
      expect([merges(grid, best, tile), merges(grid, best, 2 * tile)]).toEqual([true, false])
      expect(merges(grid, played, tile)).toBe(false)
      expect(DIRECTIONS.filter((next) => merges(worse, next, tile))).toEqual([])
    },
  ],
  [
    /leaves (no|\d+) empty cells? instead of (\d+)/,
    ({ worse, better }, left, instead) => {
      expect([worse, better].map((grid) => emptyCells(grid).length - 1)).toEqual([left, instead])
      expect(left).toBeLessThan(instead)
    },
  ],
]

test('every reason is true of its board', () => {
  const seen = new Set()
  for (const [seed, size] of [
    4,
    3,
    { rows: 3, columns: 5 },
    3,
    4,
    { rows: 2, columns: 4 },
  ].entries()) {
    const fourChance = seed % 2 ? 0.25 : 0.1
    const game = playOn(createGame({ seed, size, fourChance }), 300)
    const cases = Array.from({ length: game.moveCount }, (_, index) => {
      const before = rewind(game, index)
      const { best } = analyze(toGrid(before), { effort: 'fast' })
      const others = legalMoves(before).filter((direction) => direction !== best)
      return { index, best, played: others[index % others.length], grid: toGrid(before) }
    }).filter(({ played }) => played)

    reasonsFor(game, cases).forEach((reason, order) => {
      if (!reason) return
      const { grid, played, best } = cases[order]
      const [pattern, check] = FACTS.find(([pattern]) => pattern.test(reason))
      const numbers = pattern
        .exec(reason)
        .slice(1)
        .map((word) => Number(word) || 0)
      const [worse, better] = [slid(grid, played), slid(grid, best)]
      expect(reason).toMatch(`Moving ${played} `)
      check({ grid, played, best, worse, better, fourChance }, ...numbers)
      seen.add(pattern)
    })
  }
  expect(seen.size).toBe(FACTS.length)
})
