import { analyze } from '@2048/core/solver'
import { createGame, legalMoves, move, rewind, toGrid } from '@2048/react/core'
import { Findings } from '@2048/react/solver'
import { expect, test } from 'vitest'
import { board, playOn } from '../../../core/test/boards'
import { mount } from '../../test/mount'
import {
  around,
  at,
  chanceStuck,
  empties,
  isCorner,
  overSpawns,
  placesOf,
  RULES,
  slide,
  slides,
  WALL,
} from '../../test/plain-rules'

/** The reason that the findings give for each of these turning points, and the two boards beside it. */
function reasonsFor(game, points, props) {
  const turningPoints = points.map((point) => ({ loss: 0.123, ...point }))
  const review = { status: 'done', reviews: [], turningPoints, subject: { game } }
  const view = mount({ children: <Findings review={review} />, ...props })
  const reasons = [...document.querySelectorAll('[data-2048=answer]')].map((answer) => ({
    text: answer.querySelector('strong + span').textContent,
    boards: [...answer.querySelectorAll('table')].map((table) => ({
      caption: table.caption.textContent,
      grid: [...table.rows].map(({ cells }) =>
        [...cells].map((cell) => (cell.title === 'wall' ? WALL : Number(cell.textContent))),
      ),
      marked: [...table.querySelectorAll('[data-marked]')].map((cell) => [
        cell.parentElement.rowIndex,
        cell.cellIndex,
      ]),
    })),
  }))
  view.unmount()
  return reasons
}

function reasonOn(text, played, best, { merge, ...props } = {}) {
  const cells = board(text)
  const walls = placesOf(cells)
    .filter((place) => at(cells, ...place) === WALL)
    .map(([row, column]) => ({ row, column }))
  const startGrid = cells.map((line) => line.map((cell) => Math.max(cell, 0)))
  const game = move(createGame({ startGrid, walls, merge }), played)
  return reasonsFor(game, [{ index: 0, played, best }], props)[0]
}

const percent = (chance) => Math.round(100 * chance)
const valuesAt = (grid, places) => places.map((place) => at(grid, ...place))
const marks = ({ grid, marked }) => valuesAt(grid, marked).sort((a, b) => b - a)
const placesWhere = (grid, suits) =>
  placesOf(grid).filter((place) => suits(at(grid, ...place), place))
const cornered = (grid, least) =>
  placesWhere(grid, (value, place) => value >= least && isCorner(grid, place))
const inMiddle = (grid, least) =>
  placesWhere(grid, (value, place) => value >= least && !around(grid, ...place).includes(WALL))
const nextPairs = (grid, rule) => slides(grid, rule).flatMap(({ pairs }) => pairs)
const sums = (pairs) => pairs.map(([a, b]) => a + b)

function hasChain(grid, [first, ...rest], taken = []) {
  const touches = ([row, column]) =>
    !taken.length || Math.abs(row - taken[0][0]) + Math.abs(column - taken[0][1]) === 1
  const isFree = (place) => !taken.some((one) => `${one}` === `${place}`)
  return placesWhere(
    grid,
    (value, place) => value === first && touches(place) && isFree(place),
  ).some((place) => !rest.length || hasChain(grid, rest, [place, ...taken]))
}

const trapped = (grid) =>
  placesWhere(grid, (value, place) => {
    const sides = around(grid, ...place).filter((side) => side !== WALL)
    return value > 0 && sides.length > 1 && sides.every((side) => side >= 8 * value)
  })

/** Whether the row or the column through a place has several tiles, and no slide along it changes it. */
function isLocked(grid, [row, column], rule) {
  return [grid[row], grid.map((line) => line[column])].some(
    (line) => line.filter((value) => value > 0).length > 1 && !slides([line], rule).length,
  )
}

const chanceForced = (grid, rule, top) =>
  overSpawns(grid, rule, (full) => {
    const next = slides(full, rule)
    return next.length && next.every((one) => !cornered(one.grid, top).length) ? 1 : 0
  })

function expectRisk({ worse, better, rule }, given, more) {
  expect(percent(chanceStuck(worse.grid, rule, more))).toBe(given)
  expect(percent(chanceStuck(better.grid, rule, more))).toBeLessThan(given)
  expect(worse.marked).toEqual(empties(worse.grid))
}

function expectCornerLost({ top, worse, better }) {
  expect(cornered(worse.grid, top)).toEqual([])
  expect(better.marked).toContainEqual(cornered(better.grid, top)[0])
  expect(marks(worse)[0]).toBe(Math.max(...worse.grid.flat()))
}

function expectMergeLost({ worse, rule }, made) {
  expect(Math.max(...sums([...worse.pairs, ...nextPairs(worse.grid, rule)]))).toBeLessThan(made)
}

/** Each sentence, and the check that it is true of the played move and not of the better one. */
const FACTS = [
  [/leaves the board stuck (\d+)% of the time/, (moves, given) => expectRisk(moves, given, 0)],
  [/stuck within two more moves (\d+)% of the time/, (moves, given) => expectRisk(moves, given, 2)],
  [
    /takes the (\d+) out of its corner/,
    (moves, tile) => {
      expect(valuesAt(moves.grid, cornered(moves.grid, moves.top))).toContain(tile)
      expectCornerLost(moves)
    },
  ],
  [
    /misses the chance to put the (\d+) in a corner/,
    (moves, tile) => {
      expect(cornered(moves.grid, moves.top)).toEqual([])
      expect(valuesAt(moves.better.grid, cornered(moves.better.grid, moves.top))).toContain(tile)
      expectCornerLost(moves)
    },
  ],
  [
    /leaves the (\d+) in the middle/,
    ({ worse, better }, tile) => {
      expect(inMiddle(worse.grid, tile)).toContainEqual(worse.marked[0])
      expect(marks(worse)).toEqual([tile])
      expect(inMiddle(better.grid, tile)).toEqual([])
    },
  ],
  [
    /parts a pair that could have merged: (\d+) and (\d+)/,
    (moves, tile, other) => {
      expect(moves.better.pairs.map((pair) => pair.toSorted())).toContainEqual([tile, other].sort())
      expect(marks(moves.better)).toEqual([tile + other])
      expectMergeLost(moves, tile + other)
    },
  ],
  [
    /misses the chance to line up (\d+) and (\d+)/,
    (moves, tile, other) => {
      const { better, rule } = moves
      expect(sums(nextPairs(better.grid, rule))).toContain(tile + other)
      expect(marks(better).sort()).toEqual([tile, other].sort())
      const [first, second] = better.marked
      expect(first[0] === second[0] || first[1] === second[1]).toBe(true)
      expectMergeLost(moves, tile + other)
    },
  ],
  [
    /leaves the chain [\d, ]+ broken/,
    ({ worse, better }, ...chain) => {
      expect([hasChain(worse.grid, chain), hasChain(better.grid, chain)]).toEqual([false, true])
      expect([marks(worse), marks(better)]).toEqual([chain, chain])
    },
  ],
  [
    /forces the (\d+) out of its corner next, (\d+)% of the time/,
    ({ worse, better, rule, top }, tile, given) => {
      expect(valuesAt(worse.grid, cornered(worse.grid, top))).toContain(tile)
      expect(percent(chanceForced(worse.grid, rule, top))).toBe(given)
      expect(chanceForced(better.grid, rule, top)).toBe(0)
    },
  ],
  [
    /leaves the line of the (\d+) loose/,
    ({ worse, better, rule, top }, tile) => {
      expect(marks(worse)).toEqual([tile])
      expect(isLocked(worse.grid, worse.marked[0], rule)).toBe(false)
      expect(cornered(better.grid, top).some((place) => isLocked(better.grid, place, rule))).toBe(
        true,
      )
    },
  ],
  [
    /leaves (no|\d+) empty cells? instead of (\d+)/,
    ({ worse, better }, ...counts) => {
      const [left, instead] = counts.length > 1 ? counts : [0, ...counts]
      expect([worse, better].map(({ grid }) => empties(grid).length - 1)).toEqual([left, instead])
      expect(left).toBeLessThan(instead)
    },
  ],
  [
    /leaves no pair to merge next/,
    ({ worse, better, rule }) => {
      expect(nextPairs(worse.grid, rule)).toEqual([])
      expect(rule.merges(...marks(better))).toBe(true)
      expect(nextPairs(better.grid, rule)).not.toEqual([])
    },
  ],
  [
    /leaves the (\d+) trapped/,
    ({ worse, better }, tile) => {
      expect(valuesAt(worse.grid, trapped(worse.grid))).toContain(tile)
      expect(marks(worse).at(-1)).toBe(tile)
      expect(trapped(better.grid)).toEqual([])
    },
  ],
  [
    /rates the board 12% lower/,
    ({ worse, better }) => expect([...worse.marked, ...better.marked]).toEqual([]),
  ],
]

function expectTrue(
  { text, boards },
  { grid, played, best },
  { merge = 'equal', fourChance = 0.1 },
) {
  const rule = { ...RULES[merge], fourChance }
  const [worse, better] = [played, best].map((way, side) => {
    const slid = slide(grid, way, rule)
    expect(boards[side]).toMatchObject({ caption: `Move ${way}`, grid: slid.grid })
    return { ...slid, marked: boards[side].marked }
  })
  expect(text).toMatch(RegExp(` ${played}\\b`))
  const [, check] = FACTS.find(([pattern]) => pattern.test(text))
  const numbers = (text.match(/\d+/g) ?? []).map(Number)
  check({ grid, top: Math.max(...grid.flat()), worse, better, rule }, ...numbers)
}

const PARTED = '2 64 64 4 / 0 0 2 0 / 0 0 0 0'
// The 512 reaches another corner.
const NO_FACT = '512 0 0 0 / 0 0 0 0 / 0 0 0 4'

const EXAMPLES = [
  [
    '2 64 64 4 / 8 16 128 32 / 16 8 256 8 / 8 16 512 16',
    'left',
    'right',
    'Moving left leaves the board stuck 90% of the time.',
  ],
  // The new tile may land in the cell that is walled in, and then the others can still move.
  [
    '8 8 16 -1 0 / 0 32 64 -1 -1',
    'down',
    'left',
    'Moving down leaves the board stuck 50% of the time.',
  ],
  [
    '2 4 0 / 4 4 2 / 8 64 128',
    'up',
    'left',
    'Moving up leaves the board stuck within two more moves 18% of the time.',
  ],
  [
    '512 8 2 0 / 0 0 0 0 / 0 0 0 0 / 0 4 0 0',
    'right',
    'up',
    'Moving right takes the 512 out of its corner.',
  ],
  [
    '-1 512 8 0 0 / 0 0 0 0 0 / 0 0 0 4 0',
    'right',
    'up',
    'Moving right takes the 512 out of its corner.',
  ],
  [
    '0 512 8 0 / 0 0 0 0 / 0 0 0 2',
    'down',
    'left',
    'Moving down misses the chance to put the 512 in a corner.',
  ],
  [
    '2 8 2 32 / 4 2 32 256 / 0 0 128 512 / 0 2 32 2',
    'left',
    'down',
    'Moving left leaves the 512 in the middle of the board.',
  ],
  [
    '4 0 2 0 / 0 0 16 8 / 0 2 256 8 / 512 256 4 8',
    'down',
    'left',
    'Moving down misses the chance to line up 256 and 256.',
  ],
  [PARTED, 'down', 'left', 'Moving down parts a pair that could have merged: 64 and 64.'],
  [
    '2 34 55 3 / 0 0 2 0 / 0 0 0 0',
    'down',
    'left',
    'Moving down parts a pair that could have merged: 34 and 55.',
    'fibonacci',
  ],
  [
    '0 4 0 0 / 4 8 4 2 / 2 64 8 8 / 128 2 32 16',
    'left',
    'up',
    'Moving left leaves the chain 128, 64 broken.',
  ],
  [
    '0 0 0 0 / 0 8 16 4 / 32 2 64 4 / 512 256 128 2',
    'left',
    'down',
    'Moving left forces the 512 out of its corner next, 18% of the time.',
  ],
  [
    '0 0 0 512 / 0 2 16 64 / 2 4 32 16 / 2 128 8 8',
    'left',
    'down',
    'Moving left leaves the line of the 512 loose, so its tiles can slide.',
  ],
  [
    '8 2 2 1024 / 512 8 4 2 / 0 32 32 256 / 2 4 2 4',
    'down',
    'right',
    'Moving down leaves no empty cells instead of 2, once the new tile has come.',
  ],
  [
    '0 0 0 3 / 1 0 2 21 / 610 144 55 3 / 3 8 3 987',
    'right',
    'up',
    'Moving right leaves no pair to merge next.',
    'fibonacci',
  ],
  [
    '2 2 2 0 / 32 32 16 2 / 64 8 32 8 / 256 128 4 32',
    'left',
    'up',
    'Moving left leaves the 4 trapped among larger tiles.',
  ],
  [NO_FACT, 'down', 'left', 'The solver rates the board 12% lower after down.'],
]

test.each(EXAMPLES)('on %s, %s and not %s: "%s"', (text, played, best, sentence, merge) => {
  const reason = reasonOn(text, played, best, { merge })
  expect(reason.text).toBe(sentence)
  expectTrue(reason, { grid: board(text), played, best }, { merge })
})

test('every kind of reason has an example', () => {
  const lacking = FACTS.filter(([pattern]) => !EXAMPLES.some((example) => pattern.test(example[3])))
  expect(lacking).toEqual([])
})

test('tiles are named by the tile label, and by a tile set', () => {
  const labels = { tile: (value) => `${value}.5` }
  const { text, boards } = reasonOn(PARTED, 'down', 'left', { labels })
  expect(text).toMatch(/: 64.5 and 64.5.$/)
  expect(boards[1].grid[0]).toEqual([2.5, 128.5, 4.5, 0])
  const tileSet = ['Ant', 'Bee', 'Cat', 'Dog', 'Elk', 'Fox'].map((name) => ({ name }))
  expect(reasonOn(PARTED, 'down', 'left', { tileSet }).text).toMatch(/: Fox and Fox.$/)
})

const walls = [
  { row: 0, column: 0 },
  { row: 1, column: 2 },
]

test.each([
  {},
  { size: 3 },
  { size: { rows: 2, columns: 4 }, fourChance: 0.25 },
  { walls },
  { walls, size: { rows: 3, columns: 4 }, fourChance: 0.25 },
  { merge: 'fibonacci', size: 3 },
  { merge: 'fibonacci', walls },
])('with %j, every reason is true of the played move and not of the better one', (options) => {
  const game = playOn(createGame({ seed: 1, ...options }), 150)
  // Boards are tightest at the end, where most facts apply.
  const cases = [...Array(game.moveCount).keys()]
    .slice(-24)
    .map((index) => {
      const before = rewind(game, index)
      const grid = toGrid(before)
      const { best } = analyze(grid, { ...options, effort: 'fast' })
      for (const { row, column } of options.walls ?? []) grid[row][column] = WALL
      const others = legalMoves(before).filter((direction) => direction !== best)
      return { index, best, played: others[index % others.length], grid }
    })
    .filter(({ played }) => played)

  expect(cases.length).toBeGreaterThan(5)
  reasonsFor(game, cases).forEach((reason, order) => expectTrue(reason, cases[order], options))
})
