import { createGame, move, toGrid } from '@2048/core'
import { expect, test } from 'vitest'
import { board, playOn } from '../../test/boards'
import golden from '../../test/golden-games.json'

const seeds = Array.from({ length: 16_000 }, (_, seed) => seed)

function chiSquare(outcomes, kinds) {
  const counts = Array(kinds).fill(0)
  for (const outcome of outcomes) counts[outcome]++
  const mean = outcomes.length / kinds
  return counts.reduce((total, count) => total + (count - mean) ** 2 / mean, 0)
}

function firstCell(seed) {
  const [{ row, column }] = createGame({ seed, startTiles: 1 }).tiles
  return row * 4 + column
}

// A released seed deals the same game for ever: never regenerate these.
test.each(golden)('golden game $options', ({ options, moveCount, score, grid }) => {
  const game = playOn(createGame(options), moveCount)
  expect([game.moveCount, game.score, toGrid(game)]).toEqual([moveCount, score, board(grid)])
})

test.each([0, 0.1, 0.5, 1])('fourChance %d is the share of fours', (fourChance) => {
  const fours = seeds.filter((seed) => {
    const game = move(createGame({ seed, fourChance, startGrid: [[0, 8]] }), 'left')
    return game.tiles[1].value === 4
  })
  const deviation = Math.sqrt(seeds.length * fourChance * (1 - fourChance))
  expect(Math.abs(fours.length - seeds.length * fourChance)).toBeLessThanOrEqual(3.3 * deviation)
})

// Each bound is the 99.9th percentile of chi-square for the degrees of freedom.
test('a move spawns uniformly on the empty cells', () => {
  const startGrid = board('0 8 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0')
  const cells = seeds.map((seed) => {
    const { row, column } = move(createGame({ seed, startGrid }), 'left').tiles[1]
    return row * 4 + column - 1
  })
  expect(chiSquare(cells, 15)).toBeLessThan(36.1)
})

test.each([
  ['numbers', (index) => index],
  ['dates', (index) => new Date(index * 86_400_000).toISOString().slice(0, 10)],
])('neighbouring %s deal unrelated games', (_, seedAt) => {
  const pairs = seeds.map((n) => firstCell(seedAt(2 * n)) * 16 + firstCell(seedAt(2 * n + 1)))
  expect(chiSquare(pairs, 256)).toBeLessThan(330.5)
})
