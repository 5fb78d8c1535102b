import { createGame } from '@2048/core'
import { expect, test } from 'vitest'
import { board } from '../../../../packages/core/test/boards'
import { timeUntilTomorrow } from '../games/days'
import { resultText } from './result-text'
import { streakOf } from './streak-of'

const finished = (...days) => days.map((day) => ({ day, over: true }))

test.each([
  ['runs over a year’s end', finished('2029-12-31', '2030-01-01', '2030-01-02'), 3, 3],
  ['waits for today’s', finished('2029-12-31', '2030-01-01'), 2, 2],
  ['ends with a missed day', finished('2029-12-30', '2029-12-31'), 0, 2],
  ['counts a day once', finished('2030-01-02', '2030-01-02'), 1, 1],
  ['leaves out an unfinished try', [{ day: '2030-01-02', over: false }], 0, 0],
  [
    'is not mended by a past day',
    [...finished('2029-12-31', '2030-01-02'), { day: '2030-01-01', over: true, late: true }],
    1,
    1,
  ],
])('a streak %s', (_, dailies, current, longest) => {
  expect(streakOf(dailies, '2030-01-02')).toEqual({ current, longest })
})

test.each([
  ['00:00:00', '24 h 0 min'],
  ['18:47:30', '5 h 13 min'],
  ['23:59:59', '1 min'],
])('at %s UTC the next daily is %s away', (time, left) => {
  expect(timeUntilTomorrow(Date.parse(`2030-01-02T${time}Z`))).toBe(left)
})

test('a result is a few lines, with a picture of the board', () => {
  const startGrid = board('2048 1024 512 256 / 16 32 64 128 / 8 4 2 0 / 0 0 0 0')
  const game = createGame({ startGrid, startScore: 31_000 })
  expect(resultText({ day: '2030-01-02', game, streak: 3, link: 'LINK' }).split('\n')).toEqual([
    '2048 daily, Jan 2, 2030',
    '31,000 points, top tile 2048, 3 days in a row',
    '🟨🟥🟧🟧',
    '🟦🟦🟪🟪',
    '⬜⬜⬜⬛',
    '⬛⬛⬛⬛',
    'LINK',
  ])
})
