import { describe, expect, test } from 'vitest'
import { applyAction, createGame, endGame, hasAllTurns, legalMoves, move, rewind } from '..'

function played(game, count, pick = 0) {
  for (let turn = 0; turn < count; turn++) {
    const moves = legalMoves(game)
    game = move(game, moves[(turn + pick) % moves.length])
  }
  return game
}

describe('hasAllTurns', () => {
  const long = played(createGame({ seed: 'turns', size: 6 }), 600)

  test.each([0, 1, 255, 256, 257, 599])('a game has the turns of its move %i', (moveCount) => {
    expect(hasAllTurns(long, rewind(long, moveCount))).toBe(true)
    expect(hasAllTurns(rewind(long, moveCount), long)).toBe(false)
  })

  test('copies that went different ways lack each other', () => {
    const fork = rewind(long, 300)
    const [one, other] = legalMoves(fork).map((direction) => move(fork, direction))
    expect(hasAllTurns(played(one, 50), other)).toBe(false)
    expect(hasAllTurns(played(other, 50), one)).toBe(false)
  })

  test('other turns to the same position are other turns', () => {
    const start = createGame({ seed: 1, startGrid: [[2, 4, 8]], powerUps: { remove: 2 } })
    const remove = (game, column) => applyAction(game, { type: 'remove', cell: { row: 0, column } })
    const [one, other] = [remove(remove(start, 0), 1), remove(remove(start, 1), 0)]
    expect(one.tiles).toEqual(other.tiles)
    expect(hasAllTurns(one, other)).toBe(false)
  })

  test('another seed or another rule is another game', () => {
    expect(hasAllTurns(long, createGame({ seed: 'other', size: 6 }))).toBe(false)
    expect(hasAllTurns(long, createGame({ seed: 'turns', size: 6, target: 64 }))).toBe(false)
  })

  test('an ending is a last turn', () => {
    const earlier = rewind(long, 10)
    expect(hasAllTurns(endGame(earlier), earlier)).toBe(true)
    expect(hasAllTurns(endGame(earlier), endGame(earlier))).toBe(true)
    expect(hasAllTurns(earlier, endGame(earlier))).toBe(false)
    expect(hasAllTurns(endGame(long), endGame(earlier))).toBe(false)
  })

  test('a copy whose keys a database has reordered is the same game', () => {
    const options = Object.fromEntries(Object.entries(long.options).reverse())
    expect(hasAllTurns({ ...JSON.parse(JSON.stringify(long)), options }, long)).toBe(true)
  })
})
