import { readFileSync } from 'node:fs'
import { endGame, legalMoves, move, rewind, serialize } from '@2048/core'
import { IDBObjectStore } from 'fake-indexeddb'
import { afterEach, expect, test, vi } from 'vitest'
import { openBrowser } from '../../test/browser'
import EXPORT_V2 from '../../test/export-v2.json'
import EXPORT_V3 from '../../test/export-v3.json'
import { branch, codes, entry, fileGame, fileText, played } from '../../test/games'
import STORED from '../../test/stored-v1.json'
import { BOARDS } from '../games/boards'
import { boardIdOf } from '../games/entry'

afterEach(() => vi.restoreAllMocks())

const EXPORT_V1 = readFileSync(new URL('../../test/export-v1.json', import.meta.url), 'utf8')

const withoutIds = (games) => games.map((game) => ({ ...game, id: undefined }))

test('a file of version 1 gives its games and bests, and is written again the same', async () => {
  const tab = await openBrowser()
  expect(await tab.take(EXPORT_V1)).toEqual({
    added: 7,
    updated: 0,
    known: 0,
    challenges: 1,
    answers: 0,
    refused: [],
  })
  const games = await tab.games()
  expect(withoutIds(games)).toEqual(withoutIds(STORED.games))
  expect(tab.bests.get()['classic 5x5']).toBe(20480)
  expect(JSON.parse(await tab.exported())).toMatchObject({ ...JSON.parse(EXPORT_V1), version: 3 })

  expect(await tab.take(EXPORT_V1)).toEqual({
    added: 0,
    updated: 0,
    known: 7,
    challenges: 0,
    answers: 0,
    refused: [],
  })
  expect(withoutIds(await tab.games())).toEqual(withoutIds(games))
})

test('a file of version 2 is written again with all that it had', async () => {
  const tab = await openBrowser()
  await tab.take(JSON.stringify(EXPORT_V2))
  expect(JSON.parse(await tab.exported())).toMatchObject({ ...EXPORT_V2, version: 3 })
})

test('a file of version 3 is written again the same', async () => {
  const tab = await openBrowser()
  await tab.take(JSON.stringify(EXPORT_V3))
  expect(JSON.parse(await tab.exported())).toEqual(EXPORT_V3)
})

test('a file is not refused for its number of games, nor a game for its length', async () => {
  let long = played('long', 0, { size: 8 })
  for (let turn = 0; long.moveCount <= 1e6; turn++)
    long = move(long, ['up', 'left', 'down', 'right'][turn % 4])
  const file = new Blob([fileText([fileGame(long), ...Array(50_000).fill(0)])])
  const { games } = await (await openBrowser()).readFile(file, () => {})
  expect(games).toMatchObject([{ moves: 1_000_001 }])
}, 60_000)

test.each([
  ['a byte-order mark', Buffer.from(`\ufeff${EXPORT_V1}`)],
  ['Windows line ends', EXPORT_V1.replaceAll('\n', '\r\n')],
  ['null for what is absent', EXPORT_V1.replace('"elapsed"', '"accuracy": null, "elapsed"')],
  ['UTF-16', Buffer.from(`\ufeff${EXPORT_V1}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${EXPORT_V1}`, 'utf16le').swap16()],
])('a file that an editor saved with %s opens', async (_, content) => {
  expect(await (await openBrowser()).take(content)).toMatchObject({ added: 7, refused: [] })
})

test('of two copies of a game the further wins, and marks and stars add up', async () => {
  const tab = await openBrowser()
  await tab.addGames([entry(played('a', 10), { starred: true }), entry(played('b', 50))])
  const file = fileText([
    fileGame(played('a', 40), { aids: ['hints'], playedAt: 3000 }),
    fileGame(played('b', 20)),
  ])
  expect(await tab.take(file)).toMatchObject({ added: 0, updated: 1, known: 1 })
  expect(await tab.games()).toMatchObject([
    { moves: 40, starred: true, aids: ['hints'] },
    { moves: 50 },
  ])
})

test('two games of one deal are both kept, however often they are imported', async () => {
  const tab = await openBrowser()
  const fork = played('a', 10)
  const file = fileText(legalMoves(fork).map((direction) => fileGame(move(fork, direction))))
  await tab.take(file)
  await tab.take(file)
  expect(await tab.games()).toHaveLength(legalMoves(fork).length)
})

test('a later copy that used undo does not replace a finished game', async () => {
  const tab = await openBrowser()
  const finished = played('a')
  await tab.addGames([entry(finished, { aids: ['undo'], starred: true })])
  const other = branch(finished, 15, 0)
  await tab.take(fileText([fileGame(other, { aids: ['undo'], playedAt: 9000 })]))
  expect(await tab.games()).toMatchObject([{ moves: 16 }, { over: true, starred: true }])
})

test('whatever the order of a file, the games that stay are those that nothing goes on from', async () => {
  const whole = played('a', 40)
  const ends = [whole, endGame(played('a', 25)), branch(whole, 12, 9), branch(whole, 30, 2)]
  const games = [...ends, played('a', 5), played('a', 25), branch(whole, 12, 3), whole]
  for (const order of [games, games.toReversed()]) {
    const tab = await openBrowser()
    await tab.take(fileText(order.slice(0, 3).map((game) => fileGame(game))))
    await tab.take(fileText(order.slice(3).map((game) => fileGame(game))))
    expect(codes(await tab.games())).toEqual(codes(ends))
  }
})

const DAILY = played('daily-2030-01-02')
const OTHER_WAY = branch(DAILY, 0)

test.each([
  ['the first begun, of two results', DAILY, {}, 0],
  ['a result, over an earlier try without one', rewind(DAILY, 6), {}, 1],
  ['a try on its day, over an earlier one that was late', DAILY, { late: true }, 1],
])('of a daily on two devices, %s counts', async (_, earlier, notes, counted) => {
  const tries = [
    fileGame(earlier, { mode: 'daily', ownDate: true, ...notes }),
    fileGame(OTHER_WAY, { mode: 'daily', ownDate: true, startedAt: 1500 }),
  ]
  for (const files of [tries, tries.toReversed()]) {
    const tab = await openBrowser()
    for (const game of files) await tab.take(fileText([game]))
    expect(await tab.games()).toHaveLength(2)
    expect(await tab.dailyGames()).toMatchObject([{ code: tries[counted].code }])
  }
})

test('a challenge with a clock keeps the most time that any copy has used', async () => {
  const tab = await openBrowser()
  const notes = { mode: 'challenge', rival: serialize(endGame(played('a', 60))) }
  await tab.addGames([entry(played('a', 9), { ...notes, elapsed: 181 })])
  const file = await tab.exported()
  const other = await openBrowser()
  await other.addGames([entry(played('a', 9), { ...notes, elapsed: 20 })])
  await other.take(file)
  expect(await other.games()).toMatchObject([{ elapsed: 181 }])
})

test('every board goes through a file with a Best of its own, and other rules count for none', async () => {
  const boards = BOARDS.filter(({ id, isPlain }) => id === '4x4' || !isPlain)
  const games = boards.map(({ rules }) => played('a', 30, rules))
  const unlisted = played('a', 30, { walls: [{ row: 1, column: 1 }] })
  const tab = await openBrowser()
  await tab.addGames([...games.map((game) => entry(game)), entry(unlisted, { mode: 'position' })])
  const file = await tab.exported()

  const other = await openBrowser()
  await other.take(file)
  const { refused } = await other.take(fileText([fileGame(unlisted)]))
  expect(refused).toEqual(['Game 1: It is not a Classic game.'])
  const ids = boards.map(({ id }) => id)
  expect((await other.games()).map(boardIdOf).sort()).toEqual([...ids, 'custom'].sort())
  expect(other.bests.get()).toEqual(
    Object.fromEntries(ids.map((id, index) => [`classic ${id}`, games[index].score])),
  )
})

test('scores come from the replay, and autoplay and games from elsewhere set no Best', async () => {
  const tab = await openBrowser()
  const own = played('a', 20)
  const games = [
    fileGame(own, { score: 1e6, aids: ['undo'] }),
    fileGame(played('b'), { aids: ['autoplay'] }),
    fileGame(played('c'), { mode: 'position' }),
    fileGame(played('d'), { mode: 'challenge', rival: serialize(played('d', 3)) }),
  ]
  await tab.take(fileText(games))
  expect(tab.bests.get()).toEqual({ 'classic 4x4': own.score })
})

test('a game that will not do is refused with its number and cause', async () => {
  const tab = await openBrowser()
  const sound = fileGame(played('a', 20))
  const games = [
    sound,
    { ...sound, code: sound.code.slice(0, -5) },
    null,
    { ...sound, playedAt: 'yesterday' },
    { ...sound, mode: 'daily' },
    fileGame(played('b', 20, { startScore: 1e6 })),
    fileGame(endGame(played('c', 0))),
  ]
  const { added, refused } = await tab.take(fileText(games, { 'classic 4x4': 999_999 }))
  expect(added).toBe(1)
  expect(refused).toEqual([
    expect.stringMatching(/^Game 2: .*cut short/),
    'Game 3: It has no game code.',
    'Game 4: Its “playedAt” is missing or damaged.',
    'Game 5: It is not a Daily game.',
    'Game 6: It is not a Classic game.',
    'Game 7: It has no moves.',
  ])
  expect(tab.bests.get()).toEqual({ 'classic 4x4': played('a', 20).score })
})

test.each([
  ['an empty file', '', /not an export/],
  ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), /not an export/],
  ['other JSON', '{"games":[]}', /not an export/],
  ['half a file', EXPORT_V1.slice(0, 700), /damaged or cut short/],
  ['a file without games', '{"format":"2048-library","version":1}', /damaged/],
  ['a later version', EXPORT_V1.replace('"version": 1', '"version": 4'), /newer version/],
])('%s is refused, and changes nothing', async (_, content, cause) => {
  const tab = await openBrowser()
  await expect(tab.take(content)).rejects.toThrow(cause)
  expect(await tab.games()).toEqual([])
  expect(tab.bests.get()).toEqual({})
})

test('a file past the limit is refused by its size, unread', async () => {
  const tab = await openBrowser()
  await expect(tab.take({ size: 550e6 + 1 })).rejects.toThrow('limit of 550 MB')
})

test('a library that fills up half way takes none of the file', async () => {
  const tab = await openBrowser()
  const { put } = IDBObjectStore.prototype
  let room = 3
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...values) {
    if (room-- <= 0) throw new DOMException('Full', 'QuotaExceededError')
    return put.apply(this, values)
  })
  await expect(tab.take(EXPORT_V1)).rejects.toThrow('blocked or full')
  expect(await tab.allGames()).toEqual([])
  expect(tab.bests.get()).toEqual({})
})
