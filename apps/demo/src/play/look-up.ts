// What the library knows of the game that an address asks for. Each function rejects if it fails.
import { createGame, type Game } from '@2048/react/core'
import { isHeldBack } from '../daily/lock'
import { boardOf } from '../games/boards'
import { continues } from '../games/copies'
import { countedTry, type Entry } from '../games/entry'
import { dailyDayOf, dailySeed, MODES, type Mode } from '../games/modes'
import { dailyTry, openCode, releasedSideGame, tabSideGame } from '../games/saves'
import { allGames, catchUp, findGame, gamesOfDeal, openChallenge } from '../library/library'
import type { OpenedChallenge } from '../library/store'
import { challengeRoute, dailyRoute, type Route } from './address'

export { keepSent, takeProgress } from '../library/library'

/** A game to put on the board in place of the saved one. A link's position has no `entry`. */
export interface Arrival {
  game: Game
  entry?: Entry
}

export interface Found extends Route {
  arrival?: Arrival
  /** The library's record of `sent`, which says whose games the link holds. */
  opened?: OpenedChallenge
}

function arrivalOf(entry: Entry | undefined): Arrival | undefined {
  const game = openCode(entry?.code)
  return game && { game, entry }
}

async function copiesOf(game: Game, mode: Mode): Promise<Entry[]> {
  return (await gamesOfDeal(game)).filter((entry) => entry.mode === mode)
}

/** A mode with one try always shows that try, on whichever device it was made. */
async function withTry(route: Route): Promise<Found> {
  const { mode, day, sent, answer } = route
  const deal = sent ?? createGame({ seed: dailySeed(day!) })
  const found = { ...route, arrival: arrivalOf(countedTry(await copiesOf(deal, mode))) }
  if (!sent) return found
  const opened = await (answer ? openChallenge(answer, sent) : openChallenge(sent))
  return { ...found, opened }
}

async function sideGame(arrival: Arrival | undefined): Promise<Found> {
  const game = arrival?.game ?? tabSideGame()
  if (!game || !(await isHeldBack(game))) return { mode: 'position', arrival }
  const problem = 'That position is from this daily. It opens once your try is over.'
  return { problem, ...(await withTry(dailyRoute(dailyDayOf(game)!))) }
}

/** A tab with no side game of its own goes on with the last one that was played. */
async function lastSideGame(): Promise<Arrival | undefined> {
  if (tabSideGame()) return
  await catchUp()
  const entry = (await allGames()).find(({ mode }) => MODES[mode].anyPosition)
  const released = releasedSideGame()
  return arrivalOf(entry) ?? (released && { game: released })
}

async function resumed(id: string): Promise<Found> {
  const arrival = arrivalOf(await findGame(id))
  if (!arrival) return { mode: 'classic', problem: 'That game is not in this browser’s library.' }
  const { mode, day, rival } = arrival.entry!
  const sent = openCode(rival)
  if (MODES[mode].anyPosition) return sideGame(arrival)
  if (MODES[mode].oneTry) return withTry(sent ? challengeRoute(sent) : dailyRoute(day!))
  return { mode, board: boardOf(arrival.game), arrival }
}

export async function lookUp(route: Route): Promise<Found> {
  const { mode, resume, position } = route
  if (resume !== undefined) return resumed(resume)
  if (MODES[mode].oneTry) return withTry(route)
  return sideGame(position ? { game: position } : await lastSideGame())
}

/**
 * The library's game that a board should hold in place of `shown`: the try that counts, or a copy
 * that has gone further, as after an import. Side games from one replay begin with each other's
 * moves, so none of them takes another's place.
 */
export async function copyToPlay(
  shown: Game,
  mode: Mode,
): Promise<Arrival | 'deleted' | undefined> {
  const { oneTry, dated, anyPosition } = MODES[mode]
  const copies = await copiesOf(shown, mode)
  if (anyPosition) return
  if (dated && shown.moveCount && !copies.length && !dailyTry(dailyDayOf(shown)!)) return 'deleted'
  if (oneTry) return arrivalOf(countedTry(copies))
  return copies.map(arrivalOf).find((copy) => copy && continues(copy.game, shown))
}
