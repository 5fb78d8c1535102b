import { createGame, legalMoves, levelOf, move, rewind, toGrid, valueOfLevel } from '@2048/core'
import { analyze, reviewGame, reviewMove } from '@2048/core/solver'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { board, gridsOf, playOn } from '../../test/boards'
import { DIRECTIONS } from '../grid/directions'
import { ruleOf } from '../merge-rules'
import { layoutOf, mergesOf, slideBoard } from './slide'

const WALL = -1
const side = fc.integer({ min: 1, max: 6 })
const level = fc.constantFrom(0, 0, 1, 1, 2, 3, 4, 14, 38, 39)

/** Games of either rule, with any walls, and often on the two squares that are packed. */
const anyGame = fc
  .tuple(
    fc.oneof(
      fc
        .record({ rows: side, columns: side })
        .chain((size) => gridsOf(size, fc.oneof(level, level, fc.constant(WALL)))),
      fc.constantFrom(3, 4).chain((rows) => gridsOf({ rows, columns: rows }, fc.nat(5))),
    ),
    fc.constantFrom('equal', 'fibonacci'),
  )
  .filter(([cells]) => cells.flat().filter((cell) => cell > 0).length > 1)
  .map(([cells, merge]) =>
    createGame({
      merge,
      seed: 1,
      startGrid: cells.map((row) => row.map((cell) => valueOfLevel(Math.max(cell, 0), { merge }))),
      walls: cells.flatMap((line, row) =>
        line.flatMap((cell, column) => (cell === WALL ? [{ row, column }] : [])),
      ),
    }),
  )

const ranksOf = (game) =>
  Uint8Array.from(toGrid(game).flat(), (cell) => levelOf(cell, game.options))

test('the search slides as the engine does', () => {
  fc.assert(
    fc.property(anyGame, fc.nat(3), (game, way) => {
      const cells = ranksOf(game)
      const layout = layoutOf(game.rows, game.columns, game.options.walls)
      const moved = slideBoard(mergesOf(ruleOf(game.options)), cells, layout, way)
      const after = move(game, DIRECTIONS[way])
      const tiles = after.tiles.filter(({ id }) => id !== after.lastMove?.spawnedId)
      expect([moved, cells]).toEqual([after !== game, ranksOf({ ...after, tiles })])
    }),
    { numRuns: 300 },
  )
})

test('an analysis lists the moves that the engine allows', () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      const { moves } = analyze(toGrid(game), { ...game.options, effort: 'fast' })
      expect(moves.map(({ direction }) => direction).sort()).toEqual(legalMoves(game).sort())
    }),
  )
})

test('no new tile is expected on a wall', () => {
  // The new tile can only fill the cell that the 8 leaves, and then nothing moves.
  const { moves } = analyze(board('0 8 0 0'), {
    walls: [2, 3].map((column) => ({ row: 0, column })),
  })
  expect(moves).toEqual([{ direction: 'left', value: 0 }])
})

test('walls around a board change nothing', () => {
  const grid = board('64 8 2 0 2 / 16 4 0 0 0')
  const walled = [[0, 0, 0, 0, 0, 0], ...grid.map((row) => [...row, 0])]
  const walls = walled.flatMap((cells, row) =>
    cells.flatMap((_, column) => (!row || column === 5 ? [{ row, column }] : [])),
  )
  const [plain, framed] = [analyze(grid), analyze(walled, { walls })]
  expect(framed).toEqual(plain)
})

test.each([
  [{ merge: 'fibonacci' }, 233],
  [{ size: 5, walls: [{ row: 2, column: 2 }] }, 512],
  [{ merge: 'fibonacci', walls: [{ row: 0, column: 0 }] }, 144],
])('with %j it makes %i, and its review finds no fault', (rules, target) => {
  const options = { ...rules, effort: 'fast' }
  let game = createGame({ ...rules, target, seed: 1 })
  while (!game.won && !game.over) game = move(game, analyze(toGrid(game), options).best)
  expect(game.won).toBe(true)
  expect([...reviewGame(rewind(game, 40), options)].filter(({ loss }) => loss)).toEqual([])
})

test('a review goes by the rules of its game', () => {
  const rules = { merge: 'fibonacci', walls: [{ row: 1, column: 1 }], effort: 'fast' }
  const game = playOn(createGame({ merge: rules.merge, walls: rules.walls, seed: 1 }), 40)
  const reviews = [...reviewGame(game, { effort: 'fast' })]
  expect(reviews.some(({ loss }) => loss > 0)).toBe(true)
  for (const { index, played, best, loss } of reviews) {
    expect(reviewMove(toGrid(rewind(game, index)), played, rules)).toEqual({ best, loss })
  }
})

test.each([
  ['3 0', {}, 'invalid-cell', /column 1: 3 is not a power of two/],
  ['0 4', { merge: 'fibonacci' }, 'invalid-cell', /column 2: 4 is not a Fibonacci number/],
  ['2 0', { merge: 'threes' }, 'invalid-option', /merge must be .*fibonacci/],
  ['2 0 0', { walls: [{ row: 1, column: 0 }] }, 'invalid-option', /walls\[0\].row/],
  ['2 0 0', { walls: [{ row: 0, column: 0 }] }, 'invalid-option', /holds a 2/],
])('%s with %j is refused', (text, options, code, message) => {
  expect(() => analyze(board(text), options)).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  )
})
