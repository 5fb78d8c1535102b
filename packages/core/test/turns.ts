import { applyAction, endReason, powerUpsLeft, toGrid } from '@2048/core'
import fc from 'fast-check'
import { DIRECTIONS, gridsOf } from './boards'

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

export const anyRule = fc.oneof(
  fc.nat(5),
  fc
    .tuple(fc.nat(2), fc.constantFrom(4, 8, 32), fc.nat(2))
    .map(([start, earnedBy, room]) => ({ start, earnedBy, max: start + room })),
)

const anySmallSize = fc
  .record({ rows: fc.integer({ min: 1, max: 5 }), columns: fc.integer({ min: 1, max: 5 }) })
  .filter(({ rows, columns }) => rows * columns > 1)

/** Small boards and low limits, so that a short game meets every ending. */
export const anyShortGameOptions = anySmallSize.chain((size) =>
  fc.record(
    {
      size: fc.constant(size),
      seed: fc.string(),
      powerUps: fc.record({ swap: anyRule, remove: anyRule }),
      moveLimit: fc.integer({ min: 1, max: 100 }),
      target: fc.constant(16),
      fourChance: fc.constantFrom(0, 0.5, 1),
      startGrid: gridsOf(size),
    },
    { requiredKeys: ['size', 'seed', 'powerUps'] },
  ),
)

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
