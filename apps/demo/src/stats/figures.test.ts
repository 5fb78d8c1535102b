import { expect, test } from 'vitest'
import { findBoard } from '../games/boards'
import { dayOf } from '../games/days'
import { groupsOf, totalsOf } from './groups'
import { roundUp, seriesOf, topTilesOf } from './series'

const game = (facts) => ({ mode: 'classic', rows: 4, columns: 4, aids: [], playedAt: 0, ...facts })

test('records keep modes, boards, help and games from elsewhere apart', () => {
  const games = [
    game({ score: 100, topTile: 16, mode: 'timed' }),
    game({ score: 300, topTile: 2048, won: true }),
    game({ score: 200, topTile: 32 }),
    game({ score: 400, topTile: 64, columns: 5 }),
    game({ score: 450, topTile: 89, board: 'fibonacci' }),
    game({ score: 900, topTile: 64, board: 'custom' }),
    game({ score: 500, topTile: 64, aids: ['undo'] }),
    game({ score: 600, topTile: 64, aids: ['hints', 'autoplay'] }),
    game({ score: 700, topTile: 64, mode: 'position' }),
    game({ score: 800, topTile: 64, mode: 'challenge' }),
  ]
  const records = (help) =>
    groupsOf(games, { 'classic 4x4': 500 }, help).map(({ name, best, games }) => [
      name,
      best,
      ...Object.values(totalsOf(games)),
    ])
  expect(records('none')).toEqual([
    ['Classic 4 × 4', 500, 2, 1, 300, 2048],
    ['Classic Fibonacci', 0, 1, 0, 450, 89],
    ['Classic 4 × 5', 0, 1, 0, 400, 64],
    ['Timed 4 × 4', 0, 1, 0, 100, 16],
  ])
  expect(records('some')).toEqual([['Classic 4 × 4', 500, 1, 0, 500, 64]])
  expect(records('autoplay')).toEqual([['Classic 4 × 4', 500, 1, 0, 600, 64]])
})

test('a series has a point for each game with the figure, or averages them in runs', () => {
  const games = Array.from({ length: 120 }, (_, index) => game({ playedAt: index, score: index }))
  const few = seriesOf(games, ({ score }) => (score % 50 ? undefined : score))
  expect(few.map(({ value }) => value)).toEqual([0, 50, 100])
  const many = seriesOf(games, ({ score }) => score)
  expect(many).toHaveLength(40)
  expect(many.at(-1)).toEqual({ from: 117, to: 119, games: 3, value: 118 })
})

test('a daily that ended after midnight is charted on its own day', () => {
  const daily = game({ day: '2030-01-02', playedAt: Date.parse('2030-01-03T00:10'), score: 8 })
  expect(dayOf(seriesOf([daily], ({ score }) => score)[0].to)).toBe('2030-01-02')
})

test('a review is charted whatever undo and hints the game had, but autoplay’s stays apart', () => {
  const games = [[], ['undo'], ['autoplay']].map((aids, accuracy) => game({ aids, accuracy }))
  const charted = (help) => groupsOf(games, {}, help)[0].reviewed.map(({ accuracy }) => accuracy)
  expect(['none', 'some', 'autoplay'].map(charted)).toEqual([[0, 1], [0, 1], [2]])
})

test('top tiles are counted level by level, the highest first', () => {
  const games = [512, 2048, 512].map((topTile) => game({ topTile }))
  expect(topTilesOf(games, findBoard('4x4'))).toEqual([
    { tile: 2048, games: 1, won: true },
    { tile: 1024, games: 0, won: false },
    { tile: 512, games: 2, won: false },
  ])
  const fibonacci = [987, 2584].map((topTile) => game({ topTile }))
  expect(topTilesOf(fibonacci, findBoard('fibonacci'))).toMatchObject([
    { tile: 2584, won: true },
    { tile: 1597, won: false },
    { tile: 987 },
  ])
})

test('a scale ends on a round number', () => {
  expect([0, 100, 101, 4321, 99_999].map(roundUp)).toEqual([10, 100, 200, 6000, 100_000])
})
