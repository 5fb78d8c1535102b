import { legalMoves, move } from '@2048/core'
import fc from 'fast-check'

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const

/** `'2 0 / 0 4'` as a grid. */
export const board = (text) => text.split('/').map((row) => row.trim().split(/\s+/).map(Number))

export const anyDirection = fc.constantFrom(...DIRECTIONS)

export const anySize = fc
  .record({ rows: fc.integer({ min: 1, max: 16 }), columns: fc.integer({ min: 1, max: 16 }) })
  .filter(({ rows, columns }) => rows * columns > 1)

/** Few distinct values, so that merges are common. */
export const gridsOf = ({ rows, columns }, cell = fc.constantFrom(0, 0, 2, 2, 4, 8, 2 ** 33)) =>
  fc.array(fc.array(cell, { minLength: columns, maxLength: columns }), {
    minLength: rows,
    maxLength: rows,
  })

export const anyGrid = anySize.chain((size) => gridsOf(size))

/** Plays a fixed pattern of legal moves, until `count` are made or the game is over. */
export function playOn(game, count) {
  for (let made = 0; made < count && !game.over; made++) {
    const legal = legalMoves(game)
    game = move(game, legal[(game.moveCount * 7 + (game.moveCount >> 2)) % legal.length])
  }
  return game
}

export function deepFreeze(value) {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(deepFreeze)
  return value
}
