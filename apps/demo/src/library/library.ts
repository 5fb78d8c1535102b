// The player's games and challenges. Each function rejects if the browser refuses.
import type { Game } from '@2048/react/core'
import { bestsOf, raiseBests } from '../games/bests'
import { challengeOf, type Challenge } from '../games/challenge'
import { hasBegun, usualId, withoutRetries, type Entry } from '../games/entry'
import { pendingProgress, settleProgress, type Progress } from '../games/journal'
import { dealOf } from '../games/modes'
import { forgetDailyTry, openCode } from '../games/saves'
import { storeBoardSaves } from './board-saves'
import { announceChange, idsUnder, read, transact, type Writing } from './database'
import { persistIfDue } from './persist'
import { storeChallenge, storeCopies, storeLink, storeTries, type OpenedChallenge } from './store'

/** A game this long is worth keeping, even unfinished. */
const WORTHWHILE_MOVES = 100

type Work<T> = (writing: Writing) => Promise<T>

/** Makes records of the challenges that a library of version 1 held as games alone. */
async function linkAnswers(writing: Writing): Promise<void> {
  const ids = (await writing.objectStore('meta').get('unlinked')) ?? []
  for (const id of ids) {
    await storeTries(writing, await writing.objectStore('games').getAll(idsUnder(usualId(id))))
  }
  if (ids.length) await writing.objectStore('meta').delete('unlinked')
}

/** Does `work` on a library that has all the progress that boards have noted. */
async function withProgress<T>(work: Work<T>): Promise<T> {
  let pending: Progress[] = []
  const result = await transact(async (writing) => {
    await linkAnswers(writing)
    // The notes are read once it is this tab's turn, or it could store some that are outdated.
    pending = pendingProgress()
    await storeCopies(writing, pending)
    return work(writing)
  })
  pending.forEach(settleProgress)
  if (pending.some(({ entry }) => entry.over || entry.moves >= WORTHWHILE_MOVES)) {
    void persistIfDue()
  }
  if (pending.length) announceChange()
  return result
}

/** Does `work` on a library that also has the games in the boards' saves. */
function inspect<T>(work: Work<T>): Promise<T> {
  return withProgress(async (writing) => {
    await storeBoardSaves(writing)
    return work(writing)
  })
}

async function edit<T>(work: Work<T>): Promise<T> {
  const result = await inspect(work)
  announceChange()
  return result
}

/** Takes in the progress that the board has noted. */
export function takeProgress(): Promise<void> {
  return withProgress(async () => {})
}

/** Takes in all that localStorage holds, games from before the library too. */
export function catchUp(): Promise<void> {
  return inspect(async () => {})
}

/** The latest played first. Call `catchUp` before, for the very last moves. */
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
      if (hasBegun(value) && entries.push(value) === count) break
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
export async function deleteGame(id: string): Promise<Entry | undefined> {
  const deleted = await edit(async (writing) => {
    const games = writing.objectStore('games')
    const entry = await games.get(id)
    await games.delete(id)
    return entry
  })
  // The calendar calls the day unplayed now, and so must the board.
  if (deleted?.day) forgetDailyTry(deleted.day)
  return deleted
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

/** The latest news first. Call `catchUp` before, for the very last moves. */
export async function allChallenges(): Promise<Challenge[]> {
  const newsAt = ({ sent, answers }: Challenge): number =>
    Math.max(sent.at, answers.at(-1)?.at ?? 0)
  const challenges = await read((db) => db.getAll('challenges'))
  return challenges.sort((a, b) => newsAt(b) - newsAt(a))
}

/** Records that the player has sent their game, as it stands, as a challenge. */
export function keepSent(game: Game): Promise<Challenge> {
  return edit((writing) => storeChallenge(writing, challengeOf(game, true, Date.now())))
}

/** Records the game of a link: a friend's challenge, the player's own, or an answer to `to`. */
export function openChallenge(game: Game, to?: Game): Promise<OpenedChallenge> {
  return edit((writing) => storeLink(writing, { game, to, at: Date.now() }))
}

export function deleteChallenge(id: string): Promise<void> {
  return edit((writing) => writing.objectStore('challenges').delete(id))
}

export function addChallenges(challenges: Challenge[]): Promise<void> {
  return edit(async (writing) => {
    for (const challenge of challenges) await storeChallenge(writing, challenge)
  })
}
