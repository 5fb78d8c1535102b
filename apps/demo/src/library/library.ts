// Every game of the player's, in IndexedDB. Each function rejects if the browser refuses.
import type { Game } from '@2048/react/core'
import { bestKey, raiseBests } from '../games/bests'
import { isRanked, spareId, usualId, type Entry } from '../games/entry'
import { pendingProgress, settleProgress, type Progress } from '../games/journal'
import { dealOf } from '../games/modes'
import { openCode } from '../games/saves'
import { announceChange } from './changes'
import { database, idsOfDeal, transact, type Writing } from './database'
import { merge, type Merge } from './merge'
import { migrate } from './migrate'
import { askToPersist } from './persist'
import { storeProgress } from './progress'

/** A game this long is worth keeping, even unfinished. */
const WORTHWHILE_MOVES = 100

/** A game is stored without a move if it had a hint before its first, or was undone to its start. */
const hasBegun = ({ moves }: Entry): boolean => moves > 0

function raiseBestsTo(entries: Entry[]): void {
  raiseBests(entries.filter(isRanked).map((entry) => [bestKey(entry), entry.score]))
}

/** Does `work` on a library that has all the progress that boards have noted. */
async function change<T>(work: (writing: Writing) => Promise<T>): Promise<T> {
  let pending: Progress[] = []
  const result = await transact(async (writing) => {
    // The notes are read once it is this tab's turn, or it could store some that are outdated.
    await writing.objectStore('meta').count()
    pending = pendingProgress()
    for (const progress of pending) await storeProgress(writing, progress)
    return work(writing)
  })
  pending.forEach(settleProgress)
  if (pending.some(({ entry }) => entry.over || entry.moves >= WORTHWHILE_MOVES)) {
    void askToPersist()
  }
  if (pending.length) announceChange()
  return result
}

/** Does `work` on a library that also has the games in the boards' saves. */
function inspect<T>(work: (writing: Writing) => Promise<T>): Promise<T> {
  return change(async (writing) => {
    await migrate(writing)
    return work(writing)
  })
}

async function edit<T>(work: (writing: Writing) => Promise<T>): Promise<T> {
  const result = await inspect(work)
  announceChange()
  return result
}

/** Takes in the progress that the board has noted. */
export function takeProgress(): Promise<void> {
  return change(async () => {})
}

/** Takes in all that localStorage holds, games from before the library too. */
export function catchUp(): Promise<void> {
  return inspect(async () => {})
}

/** The latest played first. Call `catchUp` before, for the very last moves. */
export async function allGames(): Promise<Entry[]> {
  const entries = (await (await database()).getAll('games')).filter(hasBegun)
  raiseBestsTo(entries)
  return entries.sort((a, b) => b.playedAt - a.playedAt)
}

/** The `count` games that were played last, the latest first. */
export async function latestGames(count: number): Promise<Entry[]> {
  const byTime = (await database()).transaction('games').store.index('playedAt')
  const entries: Entry[] = []
  for await (const { value } of byTime.iterate(null, 'prev')) {
    if (hasBegun(value) && entries.push(value) === count) break
  }
  return entries
}

export async function dailyGames(): Promise<Entry[]> {
  return (await (await database()).getAllFromIndex('games', 'day')).filter(hasBegun)
}

export function findGame(id: string): Promise<Entry | undefined> {
  return inspect((writing) => writing.objectStore('games').get(id))
}

/** The games that got the same tiles as `game`. */
export async function gamesOfDeal({ options }: Game): Promise<Entry[]> {
  const range = idsOfDeal(dealOf(options))
  return (await inspect((writing) => writing.objectStore('games').getAll(range))).filter(hasBegun)
}

/** Gives a game the id under which the board will report it, and any game that had it another. */
export function takeUp(id: string): Promise<Entry | undefined> {
  return inspect(async (writing) => {
    const games = writing.objectStore('games')
    const entry = await games.get(id)
    if (!entry || entry.mode === 'position' || id === usualId(id)) return entry
    const other = await games.get(usualId(id))
    if (other) await games.put({ ...other, id: spareId(id) })
    await games.delete(id)
    const taken = { ...entry, id: usualId(id) }
    await games.put(taken)
    return taken
  })
}

export function starGame(id: string, starred: boolean): Promise<void> {
  return edit(async (writing) => {
    const games = writing.objectStore('games')
    const entry = await games.get(id)
    if (entry) await games.put({ ...entry, starred })
  })
}

/** Resolves to what was deleted, which `undeleteGame` takes back. */
export function deleteGame(id: string): Promise<Entry | undefined> {
  return edit(async (writing) => {
    const games = writing.objectStore('games')
    const entry = await games.get(id)
    await games.delete(id)
    return entry
  })
}

export function undeleteGame(entry: Entry): Promise<void> {
  return edit(async (writing) => {
    const games = writing.objectStore('games')
    // If it is there, a board has played on in it meanwhile.
    if (!(await games.count(entry.id))) await games.put(entry)
  })
}

/** Adds all of the games without doubles, or none. */
export async function addGames(entries: Entry[]): Promise<Merge> {
  const result = await edit(async (writing) => {
    const games = writing.objectStore('games')
    const merged = merge(await games.getAll(), entries)
    await Promise.all(merged.changed.map(async (entry) => games.put(entry)))
    return merged
  })
  raiseBestsTo(result.changed)
  if (result.added) void askToPersist()
  return result
}

/** Keeps a review's accuracy with the game. Somebody else's game is not in the library. */
export async function keepReview(code: string, accuracy: number): Promise<void> {
  const game = openCode(code)
  if (!game) return
  await edit(async (writing) => {
    const games = writing.objectStore('games')
    for (const entry of await games.getAll(idsOfDeal(dealOf(game.options)))) {
      if (entry.code === code) await games.put({ ...entry, accuracy })
    }
  })
}
