import { turningPoints } from '@2048/core/solver'
import { expect, test } from 'vitest'
import { deepFreeze } from '../../test/boards'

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
