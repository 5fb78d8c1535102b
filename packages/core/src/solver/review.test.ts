import {
  applyAction,
  createGame,
  endGame,
  getMoves,
  legalMoves,
  move,
  rewind,
  toGrid,
} from '@2048/core'
import { analyze, reviewGame, reviewMove, turningPoints } from '@2048/core/solver'
import { expect, test } from 'vitest'
import { board, deepFreeze, playOn } from '../../test/boards'

const fast = { effort: 'fast' } as const

/** Plays the solver's best move, or its worst at the given move counts. */
function solverGame(length, blunders = []) {
  let game = createGame({ seed: 'review' })
  while (game.moveCount < length) {
    const { moves } = analyze(toGrid(game), fast)
    game = move(game, moves.at(blunders.includes(game.moveCount) ? -1 : 0).direction)
  }
  return game
}

test('there is one review for each move, of the board that it was played on', () => {
  const game = deepFreeze(playOn(createGame({ seed: 1, startScore: 100 }), 1000))
  const reviews = [...reviewGame(game, fast)]
  expect(reviews.map(({ played }) => played)).toEqual(getMoves(game))
  reviews.forEach(({ index, played, best, loss, score }, at) => {
    expect(index).toBe(at)
    expect(score).toBe(rewind(game, index + 1).score)
    expect(best).toBe(loss ? analyze(toGrid(rewind(game, index)), fast).best : played)
    expect(loss).toBeGreaterThanOrEqual(0)
    expect(loss).toBeLessThanOrEqual(1)
  })
})

test('a power-up has no review, and the slides after it are judged on the board that it left', () => {
  const early = playOn(createGame({ seed: 1, powerUps: { remove: 1 } }), 20)
  const game = endGame(playOn(applyAction(early, { type: 'remove', cell: early.tiles[0] }), 20))
  const reviews = [...reviewGame(game, fast)]
  expect(reviews.map(({ index }) => index)).toEqual([...Array(41).keys()].filter((at) => at !== 20))
  for (const { index, played, best, loss, score } of reviews) {
    const before = rewind(game, index)
    expect(score).toBe(move(before, played).score)
    expect(best).toBe(loss ? analyze(toGrid(before), fast).best : played)
  }
})

test('a game without moves has no reviews', () => {
  expect([...reviewGame(createGame())]).toEqual([])
})

test('the solver finds no fault with its own game', () => {
  const reviews = [...reviewGame(solverGame(300), fast)]
  expect(reviews.filter(({ loss }) => loss > 0)).toEqual([])
  expect(turningPoints(reviews)).toEqual([])
})

test('blunders, and only they, are the turning points of a good game', () => {
  const blunders = [300, 400, 500, 600]
  const reviews = [...reviewGame(solverGame(650, blunders), fast)]
  expect(reviews.filter(({ loss }) => loss > 0).map(({ index }) => index)).toEqual(blunders)
  expect(turningPoints(reviews).length).toBeGreaterThan(0)
})

test("a move that throws the game away loses 1, by the game's own fourChance", () => {
  // After left, only a 4 in the corner keeps the game alive.
  const startGrid = board('2 64 64 4 / 8 16 128 32 / 16 8 256 8 / 8 16 512 16')
  const review = (fourChance) =>
    [...reviewGame(move(createGame({ startGrid, fourChance }), 'left'))][0]
  expect(review(0)).toMatchObject({ played: 'left', best: 'right', loss: 1 })
  expect(review(0.1).loss).toBeCloseTo(0.9, 1)
  expect(review(1).loss).toBeLessThan(0.2)
})

test('no move is blamed when all of them lose', () => {
  const game = createGame({ startGrid: board('16 64 64 8') })
  for (const direction of legalMoves(game)) {
    expect([...reviewGame(move(game, direction))]).toMatchObject([{ best: direction, loss: 0 }])
  }
})

test('a game is reviewed past the largest tile that a grid may start with', () => {
  const game = playOn(
    move(createGame({ startGrid: [[2 ** 40, 2 ** 40, 0, 0]], seed: 1 }), 'left'),
    1,
  )
  expect([...reviewGame(game, fast)]).toHaveLength(2)
})

test('a review can be stopped, and begun again', () => {
  // Searching this whole game at this effort would outlast the test's time limit.
  const reviews = reviewGame(playOn(createGame({ size: 8, seed: 1 }), 20_000), { effort: 'deep' })
  const [first, second] = reviews
  expect([first.index, second.index]).toEqual([0, 1])
  const [again] = reviews
  expect(again).toEqual(first)
})

test('an unknown effort throws before anything is read', () => {
  expect(() => reviewGame(createGame(), { effort: 'hard' })).toThrow(/effort must be/)
})

test('a move gets from its board alone what the review of its game gives it', () => {
  const options = { effort: 'fast', fourChance: 0.3 } as const
  const game = playOn(createGame({ seed: 1, fourChance: 0.3 }), 60)
  const reviews = [...reviewGame(game, options)]
  expect(reviews.some(({ loss }) => loss > 0)).toBe(true)
  for (const { index, played, best, loss } of reviews) {
    expect(reviewMove(toGrid(rewind(game, index)), played, options)).toEqual({ best, loss })
  }
})

test('mirror images are both best', () => {
  const grid = board('512 128 128 512 / 64 8 8 64 / 32 0 0 32')
  for (const effort of ['fast', 'normal']) {
    for (const way of ['left', 'right']) {
      expect(reviewMove(grid, way, { effort })).toEqual({ best: way, loss: 0 })
    }
  }
})

test.each([
  [board('2 0 / 4 0'), 'left', 'illegal-move', /left does not change/],
  [board('2 4 / 4 2'), 'up', 'illegal-move', /up does not change/],
  [board('2 0 / 4 0'), 'north', 'invalid-direction', /"north"/],
  [[[2, 3]], 'left', 'invalid-cell', /Row 1, column 2/],
])('bad input %# throws an error that names it', (grid, played, code, message) => {
  expect(() => reviewMove(grid, played)).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  )
})
