// The player's games. Each function rejects if the browser refuses.
import type { Game } from '@2048/react/core'
import { raiseBests } from '../games/bests'
import { bestsOf, hasBegun, isListed, withoutRetries } from '../games/counting'
import type { Entry } from '../games/entry'
import { pendingProgress, settleProgress, type Progress } from '../games/journal'
import { dealOf, MODES } from '../games/modes'
import { openCode } from '../games/open-code'
import { migrateLibrary } from '../migrations/library'
import { announceChange, idsUnder, read, transact, type Writing } from './database'
import { persistIfDue } from './persist'
import { storeCopies } from './store'

/** A game this long is worth keeping, even unfinished. */
const WORTHWHILE_MOVES = 100

type Work<T> = (writing: Writing) => Promise<T>

/** Does `work` on a library that has all the progress that boards have noted. */
async function inspect<T>(work: Work<T>): Promise<T> {
  let pending: Progress[] = []
  const result = await transact(async (writing) => {
    // The notes are read once it is this tab's turn, or it could store some that are outdated.
    pending = pendingProgress()
    await storeCopies(writing, pending)
    await migrateLibrary(writing)
    return work(writing)
  })
  pending.forEach(settleProgress)
  if (pending.some(({ entry }) => entry.over || entry.moves >= WORTHWHILE_MOVES)) {
    void persistIfDue()
  }
  if (pending.length) announceChange()
  return result
}

/** Does `work` as `inspect` does, and tells the pages that show the library. */
export async function edit<T>(work: Work<T>): Promise<T> {
  const result = await inspect(work)
  announceChange()
  return result
}

/** Takes in the progress that boards have noted. */
export function catchUp(): Promise<void> {
  return inspect(async () => {})
}

/** The latest played first, with the tries that were deleted. Call `catchUp` before, for the very last moves. */
export async function allGames(): Promise<Entry[]> {
  const entries = (await read((db) => db.getAll('games'))).filter(hasBegun)
  raiseBests(Object.entries(bestsOf(entries)))
  return entries.sort((a, b) => b.playedAt - a.playedAt)
}

/** The `count` games that were played last, the latest first. */
export function latestGames(count: number): Promise<Entry[]> {
  return read(async (db) => {
    const byTime = db.transaction('games').store.index('playedAt')
    const entries: Entry[] = []
    for await (const { value } of byTime.iterate(null, 'prev')) {
      if (isListed(value) && entries.push(value) === count) break
    }
    return entries
  })
}

/** The try that counts, of each day that has one. */
export async function dailyGames(): Promise<Entry[]> {
  return withoutRetries(await read((db) => db.getAllFromIndex('games', 'day')))
}

export function findGame(id: string): Promise<Entry | undefined> {
  return inspect((writing) => writing.objectStore('games').get(id))
}

/** The games that got the same tiles as `game`, in any mode. */
export async function gamesOfDeal({ options }: Game): Promise<Entry[]> {
  const deal = idsUnder(dealOf(options))
  return (await inspect((writing) => writing.objectStore('games').getAll(deal))).filter(hasBegun)
}

export function starGame(id: string, starred: boolean): Promise<void> {
  return edit(async (writing) => {
    const games = writing.objectStore('games')
    const entry = await games.get(id)
    if (entry) await games.put({ ...entry, starred })
  })
}

/** Resolves to what was deleted, which `addGames` takes back. */
export function deleteGame(id: string): Promise<Entry | undefined> {
  return edit(async (writing) => {
    const games = writing.objectStore('games')
    const entry = await games.get(id)
    if (entry && MODES[entry.mode].oneTry) await games.put({ ...entry, deleted: true })
    else await games.delete(id)
    return entry
  })
}

/** Adds games as an import does, so one that a board has played on meanwhile is not doubled. */
export async function addGames(entries: Entry[]): Promise<void> {
  const copies = entries.map((entry) => ({ entry, replaces: [] }))
  await edit((writing) => storeCopies(writing, copies))
}

/** Keeps a review's accuracy with the game. Somebody else's game is not in the library. */
export async function keepReview(code: string, accuracy: number): Promise<void> {
  const game = openCode(code)
  if (!game) return
  await edit(async (writing) => {
    const games = writing.objectStore('games')
    for (const entry of await games.getAll(idsUnder(dealOf(game.options)))) {
      if (entry.code === code) await games.put({ ...entry, accuracy })
    }
  })
}
