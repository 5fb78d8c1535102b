import { createGame, Game2048Error, legalMoves, move, toGrid } from '@2048/core'
import { expect, test } from 'vitest'
import { board } from '../../test/boards'

test('fills in the defaults, and its options deal it again', () => {
  const game = createGame()
  expect(game.options).toEqual({
    size: 4,
    seed: expect.any(String),
    target: 2048,
    fourChance: 0.1,
    startTiles: 2,
    startScore: 0,
  })
  expect(game).toMatchObject({ rows: 4, columns: 4, score: 0, moveCount: 0, lastMove: null })
  expect(game.tiles).toHaveLength(2)
  expect(createGame(game.options)).toEqual(game)
  expect(createGame().options.seed).not.toBe(game.options.seed)
})

test('options that mean the same give the same game', () => {
  expect(createGame({ seed: 7, size: { rows: 5, columns: 5 }, startScore: -0 })).toEqual(
    createGame({ seed: '7', size: 5, target: undefined }),
  )
})

test('a startGrid sets the size, adds no tiles, and is copied', () => {
  const startGrid = board('2 0 0 / 0 0 2048')
  const game = createGame({ startGrid, startScore: 12 })
  startGrid[0][0] = 4
  expect(toGrid(game)).toEqual(board('2 0 0 / 0 0 2048'))
  expect(game).toMatchObject({ rows: 2, columns: 3, score: 12, won: true })
  expect(createGame(game.options)).toEqual(game)
})

test('an empty board has no move and is not over', () => {
  const game = createGame({ startTiles: 0 })
  expect(game).toMatchObject({ tiles: [], over: false })
  expect(legalMoves(game)).toEqual([])
  expect(move(game, 'left')).toBe(game)
})

test('start tiles can fill the largest board', () => {
  const game = createGame({ size: 16, startTiles: 256, fourChance: 1 })
  expect(toGrid(game).flat()).toEqual(Array(256).fill(4))
})

test.each([
  [{ size: 0 }, /size must be a whole number from 1 to 16, but is 0/],
  [{ size: 2.5 }, /size .* 2.5/],
  [{ size: 17 }, /size .* 17/],
  [{ size: '4' }, /size .* "4"/],
  [{ size: null }, /size .* null/],
  [{ size: 1 }, /size must be at least 2 cells/],
  [{ size: { rows: 3 } }, /size columns/],
  [{ startGrid: board('2 2 / 2') }, /startGrid: Row 2 has 1 cell and/],
  [{ startGrid: board('2 3') }, /startGrid: Row 1, column 2: 3 is not a power of two/],
  [{ startGrid: [Array(17).fill(0)] }, /startGrid columns/],
  [{ startGrid: board('2 2'), size: 4 }, /size must be left out or 1x2, as startGrid is/],
  [{ fourChance: NaN }, /fourChance must be a number from 0 to 1/],
  [{ fourChance: 1.1 }, /fourChance/],
  [{ fourChance: '0.1' }, /fourChance/],
  [{ startTiles: 17 }, /startTiles must be a whole number from 0 to 16/],
  [{ target: 1000 }, /target must be a power of two/],
  [{ startScore: -1 }, /startScore/],
  [{ seed: NaN }, /seed/],
  [{ seed: {} }, /seed/],
  [{ moveLimit: 0 }, /moveLimit must be a whole number from 1 to 1000000, but is 0/],
  [{ moveLimit: 1_000_001 }, /moveLimit/],
  [{ moveLimit: '10' }, /moveLimit .* "10"/],
  [{ moveLimit: null }, /moveLimit .* null/],
  [{ powerUps: true }, /powerUps must be an object/],
  [{ powerUps: null }, /powerUps must be an object/],
  [{ powerUps: ['swap'] }, /powerUps must be an object, but is an array/],
  [{ powerUps: { undo: 1 } }, /powerUps must be one of swap, remove, but is "undo"/],
  [{ powerUps: { swap: 1001 } }, /powerUps.swap must be a whole number from 0 to 1000/],
  [{ powerUps: { swap: '2' } }, /powerUps.swap must be a number or \{ start, earnedBy, max \}/],
  [{ powerUps: { remove: { start: 0, earnedBy: 8 } } }, /powerUps.remove.max .* undefined/],
  [{ powerUps: { remove: { start: 3, earnedBy: 8, max: 2 } } }, /remove.start .* from 0 to 2/],
  [{ powerUps: { swap: { start: 0, earnedBy: 2, max: 2 } } }, /swap.earnedBy must be a power/],
  [{ powerUps: { swap: { start: 0, earnedBy: 100, max: 2 } } }, /swap.earnedBy .* 100/],
  [{ powerUps: { swap: { start: 0, earnBy: 8, max: 2 } } }, /powerUps.swap .* "earnBy"/],
  [{ merge: 'threes' }, /merge must be one of equal, fibonacci, but is "threes"/],
  [{ merge: 'constructor' }, /merge/],
  [{ merge: null }, /merge .* null/],
  [
    { merge: 'fibonacci', target: 2048 },
    /target must be a Fibonacci number from 2 to 2\^40, but is 2048/,
  ],
  [{ merge: 'fibonacci', target: 1 }, /target .* is 1/],
  [{ merge: 'fibonacci', startGrid: board('1 4') }, /Row 1, column 2: 4 is not a Fibonacci number/],
  [
    { merge: 'fibonacci', powerUps: { swap: { start: 0, earnedBy: 256, max: 2 } } },
    /earnedBy must be a Fibonacci .* 256/,
  ],
  [{ target: 2584 }, /target must be a power of two from 4 to 2\^40, but is 2584/],
  [{ walls: null }, /walls must be an array of \{ row, column \}, but is null/],
  [{ walls: [[1, 1]] }, /walls\[0\] must be \{ row, column \}, but is an array/],
  [
    {
      walls: [
        { row: 0, column: 0 },
        { row: 4, column: 0 },
      ],
    },
    /walls\[1\].row must be a whole number from 0 to 3, but is 4/,
  ],
  [{ walls: [{ row: 0, col: 1 }] }, /walls\[0\].column .* undefined/],
  [
    { startGrid: board('0 2 0'), walls: [{ row: 0, column: 1 }] },
    /empty cell, but \{ row: 0, column: 1 \} holds a 2/,
  ],
  [
    { startGrid: board('0 2'), walls: [{ row: 0, column: 0 }] },
    /leave open must be at least 2, but is 1/,
  ],
  [
    { startTiles: 16, walls: [{ row: 0, column: 0 }] },
    /startTiles must be a whole number from 0 to 15/,
  ],
  [{ sead: 1 }, /one of size, seed, .* "sead"/],
  [null, /options must be an object/],
])('refuses %o', (options, message) => {
  expect(() => createGame(options)).toThrow(message)
  expect(() => createGame(options)).toThrow(Game2048Error)
  expect(() => createGame(options)).toThrow(expect.objectContaining({ code: 'invalid-option' }))
})
