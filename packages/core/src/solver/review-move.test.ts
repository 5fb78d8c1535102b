import { createGame, rewind, toGrid } from '@2048/core'
import { reviewGame, reviewMove } from '@2048/core/solver'
import { expect, test } from 'vitest'
import { board, playOn } from '../../test/boards'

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
