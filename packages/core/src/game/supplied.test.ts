import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  applyAction,
  createGame,
  endGame,
  getActions,
  hasAllTurns,
  legalMoves,
  move,
  powerUpsLeft,
  rewind,
  serialize,
  undo,
} from '..'
import {
  checkGame,
  nextSpawns,
  openSupplied,
  snapshotOf,
  suppliedLeft,
  supply,
  turnsSince,
} from '../internal'

const overTheWire = (value) => JSON.parse(JSON.stringify(value))

const suppliedFrom = (game, count) =>
  openSupplied(
    { ...game.options, seed: 'stand-in' },
    overTheWire(snapshotOf(game)),
    overTheWire(nextSpawns(game, count)),
  )

function slide(game, count) {
  for (let turn = 0; turn < count; turn++) game = move(game, legalMoves(game)[0])
  return game
}

function actionFor({ tiles }, choice) {
  const [from, to] = [tiles[choice % tiles.length], tiles[0]]
  if (choice % 11 === 0) return { type: 'swap', from, to }
  if (choice % 13 === 0) return { type: 'remove', cell: from }
  return { type: 'move', direction: ['up', 'right', 'down', 'left'][choice % 4] }
}

test.each([
  {},
  { size: 16, fourChance: 0.5 },
  { size: { rows: 1, columns: 2 }, startTiles: 1 },
  { size: 5, merge: 'fibonacci', walls: [{ row: 1, column: 1 }], moveLimit: 280 },
  { size: 3, powerUps: { swap: 5, remove: { start: 1, earnedBy: 8, max: 3 } } },
])('supplied tiles give the game that the seed gives, by the rules %j', (rules) => {
  const choices = fc.array(fc.nat(999), { minLength: 320, maxLength: 320 })
  const agree = (seed, picks) => {
    let seeded = createGame({ ...rules, seed })
    let accepted = seeded
    let game = suppliedFrom(seeded, 10)
    for (const [turn, choice] of picks.entries()) {
      const action = actionFor(seeded, choice)
      seeded = applyAction(seeded, action)
      game = applyAction(game, action)
      // The answer to a request comes a few turns after it was sent.
      if (turn % 5 === 1) accepted = seeded
      if (turn % 5 === 4) game = supply(game, accepted.moveCount, nextSpawns(accepted, 10))
    }
    expect(snapshotOf(game)).toEqual(snapshotOf(seeded))
    expect(getActions(game)).toEqual(getActions(seeded))
    expect(powerUpsLeft(game)).toEqual(powerUpsLeft(seeded))
  }
  fc.assert(fc.property(fc.nat(), choices, agree), { numRuns: 8 })
})

test('a slide waits for its tile, and more tiles are no change of game', () => {
  const seeded = createGame({ seed: 1 })
  const waiting = slide(suppliedFrom(seeded, 3), 3)
  expect([suppliedLeft(seeded), suppliedLeft(waiting)]).toEqual([undefined, 0])
  expect(slide(waiting, 1)).toBe(waiting)
  expect(waiting.over).toBe(false)

  const refilled = supply(waiting, 2, nextSpawns(slide(seeded, 2), 3))
  expect(suppliedLeft(refilled)).toBe(2)
  expect(refilled.tiles).toBe(waiting.tiles)
  expect([hasAllTurns(refilled, waiting), hasAllTurns(waiting, refilled)]).toEqual([true, true])
  expect(supply(refilled, 0, nextSpawns(seeded, 3))).toBe(refilled)
  expect(turnsSince(refilled, 1)).toBe(turnsSince(slide(seeded, 3), 1))
})

test('a supplied game is sound, but has no code and no way back', () => {
  const game = slide(suppliedFrom(slide(createGame({ seed: 1 }), 5), 2), 2)
  for (const each of [game, endGame(game)]) {
    expect(checkGame('game', each, 'history')).toBe(each)
    expect(undo(each)).toBe(each)
    expect(() => rewind(each, 6)).toThrow('moveCount must be')
    expect(() => serialize(each)).toThrow('Only the contest')
  }
})

test('spawns that land alike for every count of empty cells are spelled alike', () => {
  const spellings = new Map()
  for (const [, cell, outOf] of nextSpawns(createGame({ seed: 1 }), 5000)) {
    const cells = Array.from({ length: 15 }, (_, less) => Math.floor((cell * (15 - less)) / outOf))
    spellings.set(`${cell}/${outOf}`, String(cells))
  }
  // The fractions below 1 with at most 15 parts: little more than six bits of a draw's 32.
  expect([spellings.size, new Set(spellings.values()).size]).toEqual([72, 72])
})
