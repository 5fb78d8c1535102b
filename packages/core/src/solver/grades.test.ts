import { createGame, legalMoves, move, toGrid } from '@2048/core'
import { accuracy, analyze, gradeMove, reviewGame, turningPoints } from '@2048/core/solver'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { deepFreeze } from '../../test/boards'

const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder']
const anyLoss = fc.oneof(
  fc.double({ min: 0, max: 1, noNaN: true }),
  fc.integer({ min: 0, max: 300 }).map((thousandths) => thousandths / 1000),
)
const reviewsOf = (...losses) =>
  losses.map((loss, index) => ({ index, played: 'up', best: 'left', loss, score: 0 }))

test('each grade has its losses, and only a move that loses nothing is best', () => {
  expect(reviewsOf(0, 1e-9, 0.02, 0.1, 1).map(gradeMove)).toEqual(GRADES)
})

test('a larger loss never gets a better grade or a higher accuracy', () => {
  fc.assert(
    fc.property(anyLoss, anyLoss, (...losses) => {
      const [better, worse] = reviewsOf(...losses.sort((a, b) => a - b))
      expect(GRADES.indexOf(gradeMove(worse))).toBeGreaterThanOrEqual(
        GRADES.indexOf(gradeMove(better)),
      )
      expect(accuracy([worse])).toBeLessThanOrEqual(accuracy([better]))
    }),
  )
})

test('a move on its own is a turning point just when it is a mistake or a blunder', () => {
  fc.assert(
    fc.property(anyLoss, (loss) => {
      const reviews = reviewsOf(loss)
      const blamed = ['mistake', 'blunder'].includes(gradeMove(reviews[0]))
      expect(turningPoints(reviews)).toEqual(blamed ? reviews : [])
    }),
  )
})

test('accuracy is the mean of its moves, from 0 to 100, and 100 for no moves', () => {
  expect(accuracy([])).toBe(100)
  expect(accuracy(reviewsOf(0, 0))).toBe(100)
  expect(accuracy(reviewsOf(1))).toBeCloseTo(0)
  expect(accuracy(reviewsOf(0, 1, 0, 0))).toBeCloseTo(75)
})

test('accuracy rises from aimless play to clean play, by 40 points or more', () => {
  const fast = { effort: 'fast' } as const
  const [aimless, often, seldom, clean] = [1, 3, 10, Infinity].map((every) => {
    const reviews = [1, 2, 3].flatMap((seed) => {
      let game = createGame({ seed })
      while (!game.over && game.moveCount < 200) {
        const legal = legalMoves(game)
        const slips = (game.moveCount + 1) % every === 0
        game = move(
          game,
          slips ? legal[game.moveCount % legal.length] : analyze(toGrid(game), fast).best,
        )
      }
      return [...reviewGame(game, fast)]
    })
    return accuracy(reviews)
  })
  expect(often).toBeGreaterThan(aimless)
  expect(seldom).toBeGreaterThan(often)
  expect(clean).toBeGreaterThan(seldom)
  expect(clean - aimless).toBeGreaterThanOrEqual(40)
})

/** The indexes of the turning points of 200 moves with these losses. */
function points(losses, limit) {
  const reviews = Array.from({ length: 200 }, (_, index) => ({
    index,
    played: 'up',
    best: 'left',
    loss: losses[index] ?? 0,
    score: 0,
  }))
  return turningPoints(deepFreeze(reviews), limit).map(({ index }) => index)
}

test('quibbles are no turning points', () => {
  expect(points({ 10: 0.01, 50: 0.049 })).toEqual([])
  expect(turningPoints([])).toEqual([])
})

test('the worst moves are kept, in game order', () => {
  const losses = { 10: 0.2, 30: 0.1, 50: 0.9, 70: 0.3, 90: 0.06, 110: 0.4, 130: 0.5 }
  expect(points(losses)).toEqual([10, 50, 70, 110, 130])
  expect(points(losses, 2)).toEqual([50, 130])
  expect(points(losses, 0)).toEqual([])
  expect(points(losses, Infinity)).toHaveLength(7)
})

test('a run of mistakes is told by its worst, or by the first of equals', () => {
  expect(points({ 10: 0.3, 12: 0.8, 20: 0.5, 21: 0.1 })).toEqual([12, 21])
  expect(points({ 10: 1, 11: 1 })).toEqual([10])
})

test.each([-1, 1.5, NaN, '3'])('a limit of %s throws', (limit) => {
  expect(() => points({}, limit)).toThrow(/limit must be a whole number/)
})
