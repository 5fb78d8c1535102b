import { createGame } from '@2048/core'
import { afterEach, expect, test, vi } from 'vitest'
import { board } from '../../../../packages/core/test/boards'
import { dayOf, timeUntilTomorrow } from '../games/days'
import { resultText } from './result-text'
import { streakOf } from './streak'

afterEach(() => vi.unstubAllEnvs())

const finished = (...days) => days.map((day) => ({ day, over: true, ownDate: true }))
const finishedByUtc = (...days) => days.map((day) => ({ day, over: true }))

test.each([
  ['runs over a year’s end', finished('2029-12-31', '2030-01-01', '2030-01-02'), 3, 3],
  ['waits for today’s', finished('2029-12-31', '2030-01-01'), 2, 2],
  ['ends with a missed day', finished('2029-12-30', '2029-12-31'), 0, 2],
  ['counts a day once', finished('2030-01-02', '2030-01-02'), 1, 1],
  ['counts a try that made 2048', [{ day: '2030-01-02', won: true }], 1, 1],
  ['takes in a link from a zone ahead', finished('2030-01-02', '2030-01-03'), 2, 2],
  ['leaves out an unfinished try', [{ day: '2030-01-02', over: false }], 0, 0],
  [
    'waits for a try that runs past midnight',
    [...finished('2029-12-30', '2029-12-31'), { day: '2030-01-01', ownDate: true }],
    2,
    2,
  ],
  [
    'does not wait for such a try a second day',
    [...finished('2029-12-30'), { day: '2029-12-31', ownDate: true }],
    0,
    1,
  ],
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
  // Days were UTC, so an evening's daily had the next day's date.
  ['America/Los_Angeles', finishedByUtc('2030-01-02', '2030-01-03'), 2],
  // A morning's had the date of the day before.
  ['Asia/Tokyo', finishedByUtc('2029-12-30', '2029-12-31'), 2],
  ['Asia/Tokyo', [...finishedByUtc('2029-12-30', '2029-12-31'), ...finished('2030-01-02')], 3],
  ['Asia/Tokyo', finishedByUtc('2029-12-31', '2030-01-02'), 1],
  ['Asia/Tokyo', finished('2029-12-30', '2029-12-31'), 0],
  ['Europe/London', finishedByUtc('2029-12-30', '2029-12-31'), 0],
])('in %s a streak from UTC days carries over, case %#', (zone, dailies, current) => {
  vi.stubEnv('TZ', zone)
  expect(streakOf(dailies, '2030-01-02').current).toBe(current)
})

test.each([
  ['2030-01-02T00:00:00-08:00', '24 h 0 min'],
  ['2030-01-02T18:47:30-08:00', '5 h 13 min'],
  ['2030-01-02T23:59:59-08:00', '1 min'],
  ['2030-03-10T00:00:00-08:00', '23 h 0 min'],
  ['2030-11-03T00:00:00-07:00', '25 h 0 min'],
])('in Los Angeles at %s it is that date, and the next is %s away', (time, left) => {
  vi.stubEnv('TZ', 'America/Los_Angeles')
  expect(dayOf(Date.parse(time))).toBe(time.slice(0, 10))
  expect(timeUntilTomorrow(Date.parse(time))).toBe(left)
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
