import { rewind, serialize, undo } from '@2048/core'
import { IDBObjectStore } from 'fake-indexeddb'
import { openDB } from 'idb'
import { afterEach, expect, test, vi } from 'vitest'
import { openBrowser, openTab } from '../../test/browser'
import { branch, codes, entry, played, progress } from '../../test/games'
import STORED from '../../test/stored-v2.json'

afterEach(() => vi.restoreAllMocks())

const start = played('a', 0)
const at = (moves) => played('a', moves)

test('a game is one entry from its first move on, with its start and all its marks', async () => {
  const tab = await openBrowser()
  tab.noteProgress(progress(start, at(1), { startedAt: 5, aids: ['hints'] }))
  expect(await tab.games()).toMatchObject([{ moves: 1 }])
  tab.noteProgress(progress(at(1), at(30), { startedAt: 6 }))
  tab.noteProgress(progress(at(30), undo(at(30)), { startedAt: 7, aids: ['undo'] }))
  expect(await tab.games()).toMatchObject([{ moves: 29, startedAt: 5, aids: ['undo', 'hints'] }])
})

test('progress that a closing page could only note is taken in by the next', async () => {
  const closing = await openBrowser()
  closing.noteProgress(progress(start, at(12)))
  expect(await (await openTab()).games()).toMatchObject([{ moves: 12 }])
  expect(closing.pendingProgress()).toEqual([])
})

test('two tabs that write at once lose nothing', async () => {
  const tabs = [await openBrowser(), await openTab()]
  const games = Array.from({ length: 20 }, (_, index) => played(`seed${index}`, 5))
  await Promise.all(
    games.map((game, index) => {
      tabs[index % 2].noteProgress(progress(rewind(game, 0), game))
      return tabs[index % 2].catchUp()
    }),
  )
  expect(codes(await tabs[0].games())).toEqual(games.map(serialize).sort())
})

test('a board that is behind the library replaces nothing', async () => {
  const tab = await openBrowser()
  await tab.addGames([entry(at(40))])
  tab.noteProgress(progress(at(9), at(10)))
  expect(await tab.games()).toMatchObject([{ moves: 40 }])

  const other = branch(at(40), 10, 5)
  tab.noteProgress(progress(at(10), other))
  const games = await tab.games()
  expect(codes(games)).toEqual([at(40), other].map(serialize).sort())

  tab.noteProgress(progress(at(40), at(41)))
  expect(codes(await tab.games())).toEqual([at(41), other].map(serialize).sort())
})

test('two boards that go different ways from one state keep both, with the marks so far', async () => {
  const tab = await openBrowser()
  await tab.addGames([entry(at(10), { aids: ['autoplay'] })])
  const other = branch(at(11), 10, 0)
  tab.noteProgress(progress(at(10), at(11)))
  tab.noteProgress(progress(at(10), other))
  const games = await tab.games()
  expect(codes(games)).toEqual(codes([at(11), other]))
  expect(games.map(({ aids }) => aids)).toEqual([['autoplay'], ['autoplay']])
})

test('undo takes back the turns of its own copy, and of no other', async () => {
  const tab = await openBrowser()
  const other = branch(at(40), 10, 1)
  await tab.addGames([entry(at(40)), entry(other)])
  tab.noteProgress(progress(other, undo(other)))
  expect(codes(await tab.games())).toEqual(codes([at(40), undo(other)]))
  tab.noteProgress(progress(undo(other), at(9)))
  expect(codes(await tab.games())).toEqual(codes([at(40)]))
})

test('undo in one copy of a game marks no other, even back to where they parted', async () => {
  const tab = await openBrowser()
  const other = branch(at(40), 10, 1)
  await tab.addGames([entry(at(40)), entry(other)])
  tab.noteProgress(progress(other, at(10), { aids: ['undo', 'hints'] }))
  expect(await tab.games()).toMatchObject([{ moves: 40, aids: [] }])
})

test('a game keeps its id as it goes on, so a link to resume it stays good', async () => {
  const tab = await openBrowser()
  const other = branch(at(40), 10, 1)
  await tab.addGames([entry(at(40)), entry(other)])
  const { id } = (await tab.games()).find(({ moves }) => moves === 12)
  tab.noteProgress(progress(other, branch(at(40), 10, 5)))
  expect(await tab.findGame(id)).toMatchObject({ moves: 16 })
})

test('a second try at a daily, after its save was lost, is kept and does not count', async () => {
  const tab = await openBrowser()
  const first = played('daily-2030-01-02', 20)
  await tab.addGames([entry(first, { mode: 'daily' })])
  const notes = { mode: 'daily', startedAt: 8e3, playedAt: 9e3 }
  tab.noteProgress(progress(rewind(first, 0), branch(first, 0, 40), notes))
  expect(await tab.games()).toHaveLength(2)
  expect(await tab.dailyGames()).toMatchObject([{ moves: 20 }])
  expect(tab.bests.get()).toEqual({ 'daily 4x4': first.score })
})

test('a connection that the browser has closed is opened again', async () => {
  const tab = await openBrowser()
  const open = vi.spyOn(indexedDB, 'open')
  await tab.games()
  open.mock.results[0].value.result.close()
  tab.noteProgress(progress(start, at(3)))
  expect(await tab.games()).toMatchObject([{ moves: 3 }])
})

test('an open that never answers fails in a few seconds, and the next is tried afresh', async () => {
  const tab = await openBrowser()
  vi.spyOn(indexedDB, 'open').mockImplementationOnce(() => new IDBOpenDBRequest())
  vi.useFakeTimers()
  const refusal = expect(tab.allGames()).rejects.toThrow('does not answer')
  await vi.advanceTimersByTimeAsync(3000)
  vi.useRealTimers()
  await refusal
  expect(await tab.games()).toEqual([])
})

test('a full library keeps the note, can be read, and catches up when there is room', async () => {
  const tab = await openBrowser()
  await tab.addGames([entry(played('b', 5))])
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError')
  })
  tab.noteProgress(progress(start, at(3)))
  await expect(tab.catchUp()).rejects.toThrow('Full')
  expect(await tab.allGames()).toHaveLength(1)
  put.mockRestore()
  expect(await tab.games()).toHaveLength(2)
})

test('a review stays with its game until the game goes on', async () => {
  const tab = await openBrowser()
  await tab.addGames([entry(at(20))])
  await tab.keepReview(serialize(played('somebody else', 20)), 10)
  await tab.keepReview(serialize(at(20)), 87)
  expect(await tab.games()).toMatchObject([{ accuracy: 87 }])
  tab.noteProgress(progress(at(20), at(21)))
  expect((await tab.games())[0].accuracy).toBeUndefined()
})

test('a deleted game comes back as it was', async () => {
  const tab = await openBrowser()
  await tab.addGames([entry(at(20))])
  await tab.starGame(entry(at(20)).id, true)
  const before = await tab.games()
  const deleted = await tab.deleteGame(before[0].id)
  expect(await tab.games()).toEqual([])
  await tab.addGames([deleted])
  expect(await tab.games()).toEqual([{ ...entry(at(20)), starred: true }])
})

test('a library of version 2 opens whole', async () => {
  const tab = await openBrowser()
  const db = await openDB('2048-library', 2, {
    upgrade(db) {
      for (const name of ['games', 'challenges']) {
        const store = db.createObjectStore(name, { keyPath: 'id' })
        for (const record of STORED[name]) store.put(record)
      }
      db.createObjectStore('meta')
    },
  })
  db.close()
  const challenges = await tab.challenges()
  expect({ games: await tab.games(), challenges }).toMatchObject(STORED)
  expect(challenges.map(({ sent }) => sent.timed)).toEqual([undefined, true])
})

test('the browser is asked to persist once, when a game is worth keeping', async () => {
  const persist = vi.fn()
  vi.stubGlobal('navigator', { storage: { persisted: async () => false, persist } })
  const tab = await openBrowser()
  const counts = []
  for (const game of [at(5), at(Infinity), played('b')]) {
    tab.noteProgress(progress(start, game))
    await tab.games()
    counts.push(persist.mock.calls.length)
  }
  expect(counts).toEqual([0, 1, 1])
})
