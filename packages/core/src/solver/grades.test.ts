import { createGame, legalMoves, move, toGrid } from '@2048/core'
import { accuracy, analyze, gradeMove, reviewGame, turningPoints } from '@2048/core/solver'
import fc from 'fast-check'
import { expect, test } from 'vitest'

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
