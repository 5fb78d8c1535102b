import { readFileSync } from 'node:fs'
import { endGame, legalMoves, move, serialize } from '@2048/core'
import { IDBObjectStore } from 'fake-indexeddb'
import { afterEach, expect, test, vi } from 'vitest'
import { openBrowser } from '../../test/browser'
import { entry, fileGame, fileText, played } from '../../test/games'
import STORED from '../../test/stored-v1.json'

afterEach(() => vi.restoreAllMocks())

const EXPORT_V1 = readFileSync(new URL('../../test/export-v1.json', import.meta.url), 'utf8')

const take = (tab, content) => tab.importFile(new Blob([content]), () => {})
const withoutIds = (games) => games.map((game) => ({ ...game, id: undefined }))

test('a file of version 1 gives its games and bests, and is written again the same', async () => {
  const tab = await openBrowser()
  expect(await take(tab, EXPORT_V1)).toEqual({ added: 7, updated: 0, known: 0, refused: [] })
  const games = await tab.games()
  expect(withoutIds(games)).toEqual(withoutIds(STORED.games))
  expect(tab.bests.get()['classic 5x5']).toBe(20480)
  expect(JSON.parse(tab.writeFile(games, tab.bests.get()))).toEqual(JSON.parse(EXPORT_V1))

  expect(await take(tab, EXPORT_V1)).toEqual({ added: 0, updated: 0, known: 7, refused: [] })
  expect(withoutIds(await tab.games())).toEqual(withoutIds(games))
})

test.each([
  ['a byte-order mark', Buffer.from(`\ufeff${EXPORT_V1}`)],
  ['Windows line ends', EXPORT_V1.replaceAll('\n', '\r\n')],
  ['UTF-16', Buffer.from(`\ufeff${EXPORT_V1}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${EXPORT_V1}`, 'utf16le').swap16()],
])('a file that an editor saved with %s opens', async (_, content) => {
  expect(await take(await openBrowser(), content)).toMatchObject({ added: 7, refused: [] })
})

test('of two copies of a game the further wins, and marks and stars add up', async () => {
  const tab = await openBrowser()
  await tab.addGames([entry(played('a', 10), { starred: true }), entry(played('b', 50))])
  const file = fileText([
    fileGame(played('a', 40), { aids: ['hints'], playedAt: 3000 }),
    fileGame(played('b', 20)),
  ])
  expect(await take(tab, file)).toMatchObject({ added: 0, updated: 1, known: 1 })
  expect(await tab.games()).toMatchObject([
    { moves: 40, starred: true, aids: ['hints'] },
    { moves: 50 },
  ])
})

test('two games of one deal are both kept, however often they are imported', async () => {
  const tab = await openBrowser()
  const fork = played('a', 10)
  const file = fileText(legalMoves(fork).map((direction) => fileGame(move(fork, direction))))
  await take(tab, file)
  await take(tab, file)
  expect(await tab.games()).toHaveLength(legalMoves(fork).length)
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
  await take(tab, fileText(games))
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
  const { added, refused } = await take(tab, fileText(games, { 'classic 4x4': 999_999 }))
  expect(added).toBe(1)
  expect(refused.map(({ number, reason }) => `${number} ${reason}`)).toEqual([
    expect.stringMatching(/^2 .*cut short/),
    '3 It has no game code.',
    '4 Its “playedAt” is missing or damaged.',
    '5 It is not a Daily game.',
    '6 It is not a Classic game.',
    '7 It has no moves.',
  ])
  expect(tab.bests.get()).toEqual({ 'classic 4x4': played('a', 20).score })
})

test.each([
  ['an empty file', '', /not an export/],
  ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), /not an export/],
  ['other JSON', '{"games":[]}', /not an export/],
  ['half a file', EXPORT_V1.slice(0, 700), /damaged or cut short/],
  ['a file without games', '{"format":"2048-library","version":1}', /damaged/],
  ['a later version', EXPORT_V1.replace('"version": 1', '"version": 2'), /newer version/],
  ['too many games', fileText(Array(50_001).fill(0)), /50,001 games, and the limit is 50,000/],
])('%s is refused, and changes nothing', async (_, content, cause) => {
  const tab = await openBrowser()
  await expect(take(tab, content)).rejects.toThrow(cause)
  expect(await tab.games()).toEqual([])
  expect(tab.bests.get()).toEqual({})
})

test('a file past the limit is refused by its size, unread', async () => {
  const tab = await openBrowser()
  await expect(tab.importFile({ size: 50e6 + 1 }, () => {})).rejects.toThrow('limit of 50 MB')
})

test('a library that fills up half way takes none of the file', async () => {
  const tab = await openBrowser()
  const { put } = IDBObjectStore.prototype
  let room = 3
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...values) {
    if (room-- <= 0) throw new DOMException('Full', 'QuotaExceededError')
    return put.apply(this, values)
  })
  await expect(take(tab, EXPORT_V1)).rejects.toThrow('Full')
  expect(await tab.allGames()).toEqual([])
  expect(tab.bests.get()).toEqual({})
})
