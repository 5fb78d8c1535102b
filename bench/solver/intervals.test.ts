import { expect, test } from 'vitest'
import { meanWithMargin, shareInterval } from './intervals'

test.each([
  [50, 100, 0.4038, 0.5962],
  [20, 20, 0.8389, 1],
  [0, 10, 0, 0.2775],
])('the interval of %i in %i', (hits, trials, low, high) => {
  expect(shareInterval(hits, trials)).toEqual([expect.closeTo(low, 3), expect.closeTo(high, 3)])
})

test('the margin of a mean is 1.96 standard errors', () => {
  expect(meanWithMargin([1, 3])).toEqual({ mean: 2, margin: 1.96 })
})
