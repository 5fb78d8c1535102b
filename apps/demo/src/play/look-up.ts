// What the library knows of the game that an address asks for. Each function rejects if it fails.
import { createGame, hasAllTurns, type Game } from '@2048/react/core'
import { isHeldBack } from '../daily/lock'
import { dealerOf } from '../games/boards'
import { hasTurnsOf } from '../games/copies'
import { countedTry, isDecided } from '../games/counting'
import { addDays, today } from '../games/days'
import { joinAids, type Entry } from '../games/entry'
import { dailyDayOf, dailySeed, MODES, type Mode } from '../games/modes'
import { openCode } from '../games/open-code'
import { openChallenge } from '../library/challenges'
import { addGames, allGames, catchUp, findGame, gamesOfDeal } from '../library/library'
import { savedSideGame } from '../migrations/board-saves'
import { dailyRoute } from './address'
import { challengeRoute, readLink } from './links'
import { sideGameStart } from './place'
import type { Arrival, Found, Route } from './visit'

export { catchUp, openChallenge, readLink }

function arrivalOf(entry: Entry | undefined): Arrival | undefined {
  const game = openCode(entry?.code)
  return game && { game, entry }
}

async function copiesOf(game: Game, mode: Mode): Promise<Entry[]> {
  return (await gamesOfDeal(game)).filter((entry) => entry.mode === mode)
}

async function tryAt(deal: Game, mode: Mode): Promise<Entry | undefined> {
  return countedTry(await copiesOf(deal, mode))
}

const dailyOf = (day: string): Game => createGame({ seed: dailySeed(day) })

/** Today, but midnight does not take away a try that has yet to count. */
async function currentDay(): Promise<string> {
  const yesterday = addDays(today(), -1)
  const last = await tryAt(dailyOf(yesterday), 'daily')
  const canCount = !!last && !last.late && !last.deleted && !isDecided(last)
  return canCount && !(await tryAt(dailyOf(today()), 'daily')) ? yesterday : today()
}

/** A mode with one try always shows that try, on whichever device it was made. */
async function withTry(route: Route): Promise<Found> {
  const { mode, day, sent, answer } = route
  const found = { ...route, arrival: arrivalOf(await tryAt(sent?.game ?? dailyOf(day!), mode)) }
  const opened = sent && (await openChallenge(sent, answer))
  if (!opened) return found
  // The record knows more than a replay's address does.
  const { by, timed, autoplay, mine } = opened.challenge.sent
  const known = { ...sent, by, timed, autoplay }
  return { ...found, opened, sent: known, rival: mine ? undefined : known }
}

async function sideGame(arrival: Arrival | undefined): Promise<Found> {
  const game = arrival?.game ?? openCode(sideGameStart.get())
  if (!game || !(await isHeldBack(game))) return { mode: 'position', arrival }
  const problem = 'That position is from this daily. It opens once your try is over.'
  return { problem, ...(await withTry(dailyRoute(dailyDayOf(game)!))) }
}

/** A tab with no side game of its own goes on with the last one that was played. */
async function lastSideGame(): Promise<Arrival | undefined> {
  if (sideGameStart.get()) return
  const own = savedSideGame('sessionStorage')
  if (own) return { game: own }
  await catchUp()
  const entry = (await allGames()).find(({ mode }) => MODES[mode].anyPosition)
  const shared = savedSideGame('localStorage')
  return arrivalOf(entry) ?? (shared && { game: shared })
}

async function resumed(id: string): Promise<Found> {
  const arrival = arrivalOf(await findGame(id))
  if (!arrival) return { mode: 'classic', problem: 'That game is not in this browser’s library.' }
  const { mode, day, rival, elapsed } = arrival.entry!
  const game = openCode(rival)
  const sent = game && { game, isReplay: true, timed: elapsed !== undefined || undefined }
  if (MODES[mode].anyPosition) return sideGame(arrival)
  if (MODES[mode].oneTry) return withTry(sent ? challengeRoute(sent) : dailyRoute(day!))
  return { mode, board: dealerOf(arrival.game), arrival }
}

export async function lookUp(route: Route): Promise<Found> {
  const { mode, resume, position, isCurrentDaily } = route
  if (resume !== undefined) return resumed(resume)
  if (MODES[mode].boards) return route
  if (isCurrentDaily) return withTry({ ...route, day: await currentDay() })
  if (MODES[mode].oneTry) return withTry(route)
  return sideGame(position ? { game: position } : await lastSideGame())
}

/**
 * The library's game that a board should hold in place of `shown`: the try that counts, or a copy
 * that has gone further, as after an import. Side games from one replay begin with each other's
 * moves, so none of them takes another's place.
 */
export async function copyToPlay(shown: Game, mode: Mode): Promise<Arrival | undefined> {
  const { oneTry, anyPosition } = MODES[mode]
  const copies = await copiesOf(shown, mode)
  if (anyPosition) return
  if (oneTry) return arrivalOf(countedTry(copies))
  return copies.map(arrivalOf).find((copy) => copy && hasAllTurns(copy.game, shown))
}

/**
 * Makes sure of a copy that a board's save held beside its game. As a rule the tab that played it
 * has stored it. If not, its own marks are unknown, so it takes those of the deal's other copies.
 */
export async function keepCopy(game: Game, entry: Entry): Promise<true> {
  const copies = await copiesOf(game, entry.mode)
  const aids = joinAids(...copies.map((copy) => copy.aids))
  if (!copies.some((copy) => hasTurnsOf(copy, game))) await addGames([{ ...entry, aids }])
  return true
}
