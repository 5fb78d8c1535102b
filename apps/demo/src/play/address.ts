// What the part of the play page's address after the # asks for. docs/reference/site.md lists them.
import { parseLink, serialize, type Game } from '@2048/react/core'
import { findBoard, type Board } from '../games/boards'
import { addDays, dayName, hasDawned, isDay, today } from '../games/days'
import { kindOf, MODES, ALL_MODES, type Mode } from '../games/modes'
import { dailyTry } from '../games/saves'

export interface Route {
  mode: Mode
  /** Absent where the address leaves the board to the player's last choice. */
  board?: Board
  /** A daily's date. */
  day?: string
  /** Whether the address asked for whichever daily is current, and not for a date. */
  isCurrentDaily?: boolean
  /** The game that was sent as a challenge. */
  sent?: Game
  /** A friend's answer to `sent`. */
  answer?: Game
  /** Where a new side game starts. */
  position?: Game
  /** The id of a game of the library. */
  resume?: string
  /** What was wrong with the address. */
  problem?: string
}

/** Today, but midnight does not take away a try that has yet to count. */
export function currentDay(): string {
  const yesterday = addDays(today(), -1)
  const last = dailyTry(yesterday)
  const isUnfinished = !!last?.moveCount && !last.over && !last.won
  return isUnfinished && !dailyTry(today())?.moveCount ? yesterday : today()
}

/** A friend in a zone ahead may send a day that has not begun here. */
export function dailyRoute(day: string): Route {
  if (isDay(day) && hasDawned(day)) return { mode: 'daily', day }
  const problem = isDay(day)
    ? `The daily of ${dayName(day)} is not open yet, so this is today’s.`
    : 'This link has no date such as 2030-01-02, so this is today’s daily.'
  return { mode: 'daily', day: today(), problem }
}

/** A challenge to a daily is the one try at that daily, or it would be a rehearsal. */
export function challengeRoute(sent: Game): Route {
  const { day } = kindOf(sent)
  const route: Route = day ? dailyRoute(day) : { mode: 'challenge' }
  return route.problem ? route : { ...route, sent }
}

function withGame(text: string, noun: string, toRoute: (game: Game) => Route): Route {
  const result = parseLink(`#${text}`)
  if (result.ok) return toRoute(result.value)
  return { mode: 'classic', problem: `This ${noun} cannot be opened. ${result.error.message}` }
}

function answerRoute(text: string): Route {
  const [answerText = '', sentText = ''] = text.split(/&(?:amp;)?to=/)
  return withGame(answerText, 'answer', (answer) =>
    withGame(sentText, 'answer', (sent) => {
      const deals = [answer, sent].map(({ options }) => JSON.stringify(options))
      if (deals[0] === deals[1]) return { ...challengeRoute(sent), answer }
      return { mode: 'classic', problem: 'This answer is not to the challenge in its link.' }
    }),
  )
}

function modeRoute(hash: string): Route {
  const name = hash.replace(/[^\w-].*/, '')
  const mode = ALL_MODES.find((one) => MODES[one].hash === name && !MODES[one].rival) ?? 'classic'
  if (MODES[mode].dated) return { mode, day: currentDay(), isCurrentDaily: true }
  const [, id] = /(?:^|&)board=([\w-]*)/.exec(hash) ?? []
  const board = findBoard(id)
  if (board || id === undefined) return { mode, board }
  return { mode, problem: 'The board in this link is not one of ours, so this is your own.' }
}

/** A link may have caught the full stop of its sentence, or a tracker's query. */
export function readAddress(hash: string): Route {
  const [, name, value = ''] = /^(\w+)=(.*)/s.exec(hash) ?? []
  switch (name) {
    case 'daily':
      return dailyRoute(value.replace(/[^\d-].*/, ''))
    case 'challenge':
      return withGame(hash, 'challenge', challengeRoute)
    case 'answer':
      return answerRoute(value)
    case 'from':
      return withGame(hash, 'position', (position) => ({ mode: 'position', position }))
    case 'resume':
      return { mode: 'classic', resume: value }
    default:
      return modeRoute(hash)
  }
}

/** The address at which a route's game goes on. It names a board that is more than a size. */
export function hashOf({ mode, board, day, sent }: Route): string {
  if (sent) return `challenge=${serialize(sent)}`
  if (day) return `daily=${day}`
  const boardPart = MODES[mode].boards && board && !board.isPlain ? `board=${board.id}` : ''
  return [MODES[mode].hash, boardPart].filter(Boolean).join('&')
}
