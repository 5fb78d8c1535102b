import { applyAction, endReason, powerUpsLeft, toGrid } from '@2048/core'
import fc from 'fast-check'
import { DIRECTIONS, gridsOf } from './boards'
import { tileOf } from './plain-game'

/** A game in the terms of the test vectors. */
export const outcome = (game) => ({
  moveCount: game.moveCount,
  score: game.score,
  grid: toGrid(game)
    .map((row) => row.join(' '))
    .join(' / '),
  powerUpsLeft: powerUpsLeft(game),
  endReason: endReason(game),
})

const tilesOf = (merge, ...levels) =>
  fc.constantFrom(...levels.map((level) => level && tileOf(level, merge)))

export const anyRule = (merge?) =>
  fc.oneof(
    fc.nat(5),
    fc
      .tuple(fc.nat(2), tilesOf(merge, 2, 3, 5), fc.nat(2))
      .map(([start, earnedBy, room]) => ({ start, earnedBy, max: start + room })),
  )

export const anySmallSize = fc
  .record({ rows: fc.integer({ min: 1, max: 5 }), columns: fc.integer({ min: 1, max: 5 }) })
  .filter(({ rows, columns }) => rows * columns > 1)

/** Low limits, so that a short game on a small board meets every ending. */
const shortGameOptions = (size, merge?) =>
  fc.record(
    {
      size: fc.constant(size),
      seed: fc.string(),
      powerUps: fc.record({ swap: anyRule(merge), remove: anyRule(merge) }),
      moveLimit: fc.integer({ min: 1, max: 100 }),
      target: tilesOf(merge, 4),
      fourChance: fc.constantFrom(0, 0.5, 1),
      startGrid: gridsOf(size, tilesOf(merge, 0, 0, 1, 1, 2, 3, 33)),
    },
    { requiredKeys: ['size', 'seed', 'powerUps'] },
  )

export const anyShortGameOptions = anySmallSize.chain((size) => shortGameOptions(size))

/** Which cells are walls: none, a few, many, a cut, one in every row, and every cell isolated. */
const anyWallPattern = fc.oneof(
  fc.constant(() => false),
  fc.tuple(fc.array(fc.nat(9), { minLength: 37, maxLength: 37 }), fc.constantFrom(1, 3, 6)).map(
    ([rolls, tenths]) =>
      (row, column) =>
        rolls[(row * 16 + column) % 37] < tenths,
  ),
  fc.constant((row, _, { rows }) => row === rows >> 1),
  fc.constant((_, column, { columns }) => column === columns >> 1),
  fc.constant((row, column, { columns }) => column === row % columns),
  fc.constant((row, column) => (row + column) % 2 === 1),
)

function withWalls(options, isWall) {
  const { size, startGrid } = options
  const walls = Array.from({ length: size.rows * size.columns }, (_, cell) => ({
    row: Math.floor(cell / size.columns),
    column: cell % size.columns,
  })).filter(({ row, column }) => isWall(row, column, size))
  const cleared = startGrid?.map((values, row) =>
    values.map((value, column) => (isWall(row, column, size) ? 0 : value)),
  )
  return { ...options, walls, startGrid: cleared }
}

/** Options that only version 3 can hold: walls, Fibonacci, or both. */
export const anyOtherRules = (anySize) =>
  fc
    .tuple(anySize, fc.constantFrom('equal', 'fibonacci'), anyWallPattern)
    .chain(([size, merge, isWall]) =>
      shortGameOptions(size, merge).map((options) => withWalls({ ...options, merge }, isWall)),
    )
    .filter(({ size, walls }) => size.rows * size.columns - walls.length > 1)
    .filter(({ merge, walls }) => merge === 'fibonacci' || walls.length > 0)

/** A turn for any board, legal or not. A power-up's numbers wrap round the cells. */
export const anyTurn = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...DIRECTIONS) },
  { weight: 2, arbitrary: fc.tuple(fc.nat(255), fc.nat(255)) },
  { weight: 1, arbitrary: fc.nat(255).map((cell) => [cell, cell]) },
)

/** The turn with its cells on the game's board, as plain-game.ts takes it. */
export const fitTurn = ({ rows, columns }, turn) =>
  typeof turn === 'string' ? turn : turn.map((cell) => cell % (rows * columns))

export function playTurn(game, turn) {
  if (typeof turn === 'string') return applyAction(game, { type: 'move', direction: turn })
  const [a, b] = fitTurn(game, turn)
  const cell = (at) => ({ row: Math.floor(at / game.columns), column: at % game.columns })
  return applyAction(
    game,
    a === b ? { type: 'remove', cell: cell(a) } : { type: 'swap', from: cell(a), to: cell(b) },
  )
}
