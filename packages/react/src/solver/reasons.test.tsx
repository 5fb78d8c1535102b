import { analyze } from '@2048/core/solver'
import { createGame, legalMoves, move, rewind, toGrid } from '@2048/react/core'
import { Findings } from '@2048/react/solver'
import { expect, test } from 'vitest'
import { board, DIRECTIONS, playOn } from '../../../core/test/boards'
import { mount } from '../../test/mount'

const WALL = -1

/** The reason that the findings give for each of these turning points, and the boards beside it. */
function reasonsFor(game, points, props) {
  const turningPoints = points.map((point) => ({ loss: 0.123, ...point }))
  const review = { status: 'done', reviews: [], turningPoints, subject: { game } }
  const view = mount({ children: <Findings review={review} />, ...props })
  const reasons = [...document.querySelectorAll('li')].map((item) => ({
    text: item.querySelector('strong + span').textContent,
    boards: [...item.querySelectorAll('table')].map(({ caption, rows }) => [
      caption.textContent,
      [...rows].map(({ cells }) =>
        [...cells].map((cell) => (cell.title === 'wall' ? WALL : Number(cell.textContent))),
      ),
    ]),
  }))
  view.unmount()
  return reasons
}

function reasonOn(text, played, best, { merge, ...props } = {}) {
  const cells = board(text)
  const walls = cells.flatMap((line, row) =>
    line.flatMap((cell, column) => (cell === WALL ? [{ row, column }] : [])),
  )
  const startGrid = cells.map((line) => line.map((cell) => Math.max(cell, 0)))
  const game = move(createGame({ startGrid, walls, merge }), played)
  return reasonsFor(game, [{ index: 0, played, best }], props)[0]
}

const PARTED = '0 64 64 0 / 0 0 2 0 / 0 0 0 0 / 0 0 0 0'
// The 512 reaches another corner, and the pair is still a pair.
const NO_FACT = '512 0 0 / 0 64 64 / 0 0 0'

test.each([
  [
    '2 64 64 4 / 8 16 128 32 / 16 8 256 8 / 8 16 512 16',
    'left',
    'right',
    'leaves the board stuck 90% of the time',
  ],
  ['512 8 2 0 / 0 0 0 0 / 0 0 0 0 / 0 4 0 0', 'right', 'up', 'takes the 512 out of its corner'],
  [PARTED, 'down', 'left', 'parts a pair that could have merged: 64 and 64'],
  ['2 2 8 / 4 4 32 / 0 8 8', 'down', 'left', 'leaves no empty cells instead of 3'],
  // The new tile may land in the cell that is walled in, and then the others can still move.
  ['8 8 16 -1 0 / 0 32 64 -1 -1', 'down', 'left', 'leaves the board stuck 50% of the time'],
  ['-1 512 8 0 0 / 0 0 0 0 0 / 0 0 0 4 0', 'right', 'up', 'takes the 512 out of its corner'],
  [
    '0 34 55 0 / 0 0 2 0 / 0 0 0 0',
    'down',
    'left',
    'parts a pair that could have merged: 34 and 55',
    'fibonacci',
  ],
])('on %s, %s and not %s: "%s"', (text, played, best, fact, merge) => {
  expect(reasonOn(text, played, best, { merge })).toEqual({
    text: `Moving ${played} ${fact}.`,
    boards: [],
  })
})

test('where no fact fits, it gives the loss and shows both boards', () => {
  expect(reasonOn(NO_FACT, 'down', 'left')).toEqual({
    text: 'The solver rates the board 12% lower after down.',
    boards: [
      ['Move down', board('0 0 0 / 0 0 0 / 512 64 64')],
      ['Move left', board('512 0 0 / 128 0 0 / 0 0 0')],
    ],
  })
})

test('tiles are named by the tile label', () => {
  const labels = { tile: (value) => `${value}.5` }
  expect(reasonOn(PARTED, 'down', 'left', { labels }).text).toMatch(/: 64.5 and 64.5.$/)
  expect(reasonOn(NO_FACT, 'down', 'left', { labels }).boards[1][1][0]).toEqual([512.5, 0, 0])
})

test('tiles are named by a tile set', () => {
  const tileSet = ['Ant', 'Bee', 'Cat', 'Dog', 'Elk', 'Fox'].map((name) => ({ name }))
  expect(reasonOn(PARTED, 'down', 'left', { tileSet }).text).toMatch(/: Fox and Fox.$/)
})

test('a translation from before the last reason gets the boards, and no English sentence', () => {
  const { text, boards } = reasonOn(NO_FACT, 'down', 'left', { labels: { crowds: () => 'Eng.' } })
  expect([text, boards.length]).toEqual(['', 2])
})

// The rules once more, on plain grids in which a wall is -1.
const FIBONACCI = [1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610]
const RULES = {
  equal: { spawns: [2, 4], merges: (a, b) => a === b },
  fibonacci: {
    spawns: [1, 2],
    merges: (a, b) =>
      FIBONACCI.some((low, at) => low === Math.min(a, b) && FIBONACCI[at + 1] === Math.max(a, b)),
  },
}
const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] }

const placesOf = (grid) => grid.flatMap((line, row) => line.map((_, column) => [row, column]))
const at = (grid, row, column) => grid[row]?.[column] ?? WALL
const empties = (grid) => placesOf(grid).filter((place) => !at(grid, ...place))

/** The grid after a slide, and the pairs that merged. */
function slide(before, direction, { merges }) {
  const grid = structuredClone(before)
  const [down, across] = STEPS[direction]
  const pairs = []
  for (const [row, column] of placesOf(grid)) {
    if (at(grid, row + down, column + across) !== WALL) continue
    const line = []
    for (let r = row, c = column; at(grid, r, c) !== WALL; r -= down, c -= across) line.push([r, c])
    const waiting = line.map((place) => at(grid, ...place)).filter(Boolean)
    for (const [r, c] of line) {
      const pair = waiting.splice(0, waiting[1] && merges(waiting[0], waiting[1]) ? 2 : 1)
      if (pair[1]) pairs.push(pair)
      grid[r][c] = (pair[0] ?? 0) + (pair[1] ?? 0)
    }
  }
  return { grid, pairs }
}

function percentStuck(grid, rule, fourChance) {
  const [small, large] = rule.spawns.map((value) => {
    const stuck = empties(grid).filter(([row, column]) => {
      const next = grid.with(row, grid[row].with(column, value))
      return DIRECTIONS.every((way) => `${slide(next, way, rule).grid}` === `${next}`)
    })
    return stuck.length / empties(grid).length
  })
  return Math.round(100 * (small * (1 - fourChance) + large * fourChance))
}

const corners = (grid) =>
  placesOf(grid)
    .filter(([row, column]) =>
      [at(grid, row - 1, column), at(grid, row + 1, column)].includes(WALL),
    )
    .filter(([row, column]) =>
      [at(grid, row, column - 1), at(grid, row, column + 1)].includes(WALL),
    )
    .map((place) => at(grid, ...place))

/** Each sentence, and its check. */
const FACTS = [
  [
    /leaves the board stuck (\d+)% of the time/,
    ({ worse, better, rule, fourChance }, percent) => {
      expect(percentStuck(worse.grid, rule, fourChance)).toBe(percent)
      expect(percentStuck(better.grid, rule, fourChance)).toBeLessThan(percent)
    },
  ],
  [
    /takes the (\d+) out of its corner/,
    ({ grid, worse, better }, tile) => {
      expect(Math.max(...grid.flat())).toBe(tile)
      expect(corners(grid)).toContain(tile)
      expect(Math.max(...corners(worse.grid))).toBeLessThan(tile)
      expect(Math.max(...corners(better.grid))).toBeGreaterThanOrEqual(tile)
    },
  ],
  [
    /parts a pair that could have merged: (\d+) and (\d+)/,
    ({ worse, better, rule }, tile, other) => {
      expect(better.pairs).toContainEqual([tile, other])
      const next = DIRECTIONS.flatMap((way) => slide(worse.grid, way, rule).pairs)
      expect([...worse.pairs, ...next].filter(([a, b]) => a + b >= tile + other)).toEqual([])
    },
  ],
  [
    /leaves (no|\d+) empty cells? instead of (\d+)/,
    ({ worse, better }, left, instead) => {
      expect([worse, better].map(({ grid }) => empties(grid).length - 1)).toEqual([left, instead])
      expect(left).toBeLessThan(instead)
    },
  ],
  [
    /rates the board 12% lower/,
    ({ worse, better, boards }) => {
      expect(boards.map(([, grid]) => grid)).toEqual([worse.grid, better.grid])
    },
  ],
]

const walls = [
  { row: 0, column: 0 },
  { row: 1, column: 2 },
]

test('every mistake has a reason that is true of its board', () => {
  const games = [
    { size: 3 },
    { size: { rows: 2, columns: 4 }, fourChance: 0.25 },
    { walls },
    { walls, size: { rows: 3, columns: 4 }, fourChance: 0.25 },
    { merge: 'fibonacci', size: 3 },
    { merge: 'fibonacci', walls },
  ]
  const seen = new Set()
  for (const [seed, options] of games.entries()) {
    const game = playOn(createGame({ seed, ...options }), 150)
    const { fourChance, merge = 'equal' } = game.options
    const rule = RULES[merge]
    // Boards are tightest at the end, where most facts apply.
    const cases = [...Array(game.moveCount).keys()]
      .slice(-20)
      .map((index) => {
        const before = rewind(game, index)
        const grid = toGrid(before)
        const { best } = analyze(grid, { ...options, effort: 'fast' })
        for (const { row, column } of options.walls ?? []) grid[row][column] = WALL
        const others = legalMoves(before).filter((direction) => direction !== best)
        return { index, best, played: others[index % others.length], grid }
      })
      .filter(({ played }) => played)

    reasonsFor(game, cases).forEach(({ text, boards }, order) => {
      const { grid, played, best } = cases[order]
      const [pattern, check] = FACTS.find(([pattern]) => pattern.test(text))
      const numbers = pattern
        .exec(text)
        .slice(1)
        .map((word) => Number(word) || 0)
      const [worse, better] = [played, best].map((way) => slide(grid, way, rule))
      expect(text).toMatch(` ${played}`)
      check({ grid, worse, better, boards, rule, fourChance }, ...numbers)
      seen.add(pattern)
    })
  }
  expect(seen.size).toBe(FACTS.length)
})
