import { createGame, legalMoves, move, toGrid, undo } from '@2048/core'
import { moveGrid, sameGrid, transpose } from '@2048/core/grid'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyDirection, anyGrid, board, deepFreeze, DIRECTIONS } from '../../test/boards'

const from = (text) => createGame({ startGrid: board(text), seed: 1, fourChance: 0 })
const spawned = (game) => game.tiles.find((tile) => tile.id === game.lastMove.spawnedId)
const sum = (game) => game.tiles.reduce((total, tile) => total + tile.value, 0)

function beforeSpawn(game) {
  const grid = toGrid(game)
  grid[spawned(game).row][spawned(game).column] = 0
  return grid
}

test.each([
  ['8 8 16 0', 'left', '16 16 0 0', 16],
  ['2 2 2 2', 'right', '0 0 4 4', 8],
  ['2 / 2', 'down', '0 / 4', 4],
])('%s %s is %s, +%d', (before, direction, after, gained) => {
  const game = move(from(before), direction)
  expect(beforeSpawn(game)).toEqual(board(after))
  expect(game).toMatchObject({ score: gained, moveCount: 1, lastMove: { direction, gained } })
})

test('a move that changes nothing spawns nothing and draws nothing', () => {
  const text = '8 4 4 2 / 0 2 2 0 / 0 0 0 0 / 0 0 0 0'
  const game = from(text)
  expect(move(game, 'up')).toBe(game)
  expect(move(game, 'down')).toEqual(move(from(text), 'down'))
})

test('a full board with one merge left is not over', () => {
  const grid = board('2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 8 8')
  expect(createGame({ startGrid: grid }).over).toBe(false)
  expect(createGame({ startGrid: transpose(grid) }).over).toBe(false)
})

test('the last move ends the game in the same update, and undo resumes it', () => {
  const game = move(from('0 8 16 32 / 16 32 64 128 / 8 16 32 64 / 16 32 64 128'), 'left')
  expect(game.over).toBe(true)
  expect(game.tiles).toHaveLength(16)
  expect(undo(game).over).toBe(false)
})

test('one move can win and lose, and undo takes both back', () => {
  const game = move(from('1024 1024 8 16 / 8 16 32 64 / 16 32 64 128 / 32 64 128 256'), 'left')
  expect(game).toMatchObject({ won: true, over: true })
  expect(undo(game)).toMatchObject({ won: false, over: false })
})

test('play goes on after a win', () => {
  const won = move(createGame({ startGrid: board('4 4 0 / 0 0 0'), target: 8, seed: 1 }), 'left')
  expect(move(won, 'right')).toMatchObject({ won: true, moveCount: 2 })
})

test('a slide keeps the id; a merge gets a new one and names its parents for one move', () => {
  const start = from('0 2 2 8 / 0 0 0 0')
  const [a, b, c] = start.tiles.map((tile) => tile.id)
  const game = move(start, 'left')
  expect(game.tiles[0].mergedFrom).toEqual([a, b])
  expect([a, b, c]).not.toContain(game.tiles[0].id)
  expect(game.tiles[1]).toEqual({ id: c, value: 8, row: 0, column: 1 })
  expect(move(game, 'down').tiles.find((tile) => tile.id === game.tiles[0].id)).not.toHaveProperty(
    'mergedFrom',
  )
})

test.each(['north', 'UP', undefined, 0])('the direction %j throws', (direction) => {
  expect(() => move(createGame(), direction)).toThrow(
    expect.objectContaining({ code: 'invalid-direction', message: expect.stringMatching(/"up"/) }),
  )
})

test('on any shape the engine agrees with moveGrid, and mutates nothing', () => {
  const moves = fc.array(anyDirection, { minLength: 1, maxLength: 8 })
  fc.assert(
    fc.property(anyGrid, fc.nat(), moves, (startGrid, seed, directions) => {
      let game = deepFreeze(createGame(deepFreeze({ startGrid, seed })))
      for (const direction of directions) {
        const grid = toGrid(game)
        const legal = DIRECTIONS.filter((way) => !sameGrid(moveGrid(grid, way).grid, grid))
        expect(legalMoves(game)).toEqual(legal)
        expect(game.over).toBe(game.tiles.length > 0 && legal.length === 0)

        const next = deepFreeze(move(game, direction))
        expect(next !== game).toBe(legal.includes(direction))
        if (next === game) continue
        const { grid: expected, gained } = moveGrid(grid, direction)
        expect(beforeSpawn(next)).toEqual(expected)
        expect(next.score).toBe(game.score + gained)
        expect(sum(next)).toBe(sum(game) + spawned(next).value)
        expect(new Set(next.tiles.map((tile) => tile.id)).size).toBe(next.tiles.length)
        expect(undo(next)).toStrictEqual(game)
        game = next
      }
    }),
  )
})
