// What the part of the play page's address after the # asks for. docs/reference/site.md lists them.
import { findBoard, USUAL_BOARD } from '../games/boards'
import { dayName, hasDawned, isDay, today } from '../games/days'
import { ALL_MODES, MODES } from '../games/modes'
import type { Route } from './visit'

/** A friend in a zone ahead may send a day that has not begun here. */
export function dailyRoute(day: string): Route {
  if (isDay(day) && hasDawned(day)) return { mode: 'daily', day }
  const problem = isDay(day)
    ? `The daily of ${dayName(day)} is not open yet, so this is today’s.`
    : 'This link has no date such as 2030-01-02, so this is today’s daily.'
  return { mode: 'daily', day: today(), problem }
}

function modeRoute(hash: string): Route {
  const name = hash.replace(/[^\w-].*/, '')
  const mode = ALL_MODES.find((one) => MODES[one].hash === name && !MODES[one].rival) ?? 'classic'
  if (MODES[mode].dated) return { mode, day: today(), isCurrentDaily: true }
  const [, id] = /(?:^|&)board=([\w-]*)/.exec(hash) ?? []
  const board = findBoard(id)
  if (board || id === undefined) return { mode, board, isRematch: /\brematch\b/.test(hash) }
  return { mode, problem: 'The board in this link is not one of ours, so this is your own.' }
}

/** A link may have caught the full stop of its sentence, or a tracker's query. */
export function readAddress(hash: string): Route {
  const [, name, value = ''] = /^(\w+)=(.*)/s.exec(hash) ?? []
  switch (name) {
    case 'daily':
      return dailyRoute(value.replace(/[^\d-].*/, ''))
    case 'challenge':
    case 'answer':
      return { mode: 'challenge', link: hash }
    case 'from':
      return { mode: 'position', link: hash }
    case 'resume':
      return { mode: 'classic', resume: value }
    default:
      return modeRoute(hash)
  }
}

/** The address at which a route's game goes on. It names any board but the usual one. */
export function hashOf({ mode, board = USUAL_BOARD, day, link }: Route): string {
  if (link) return link
  if (day) return `daily=${day}`
  const boardPart = MODES[mode].boards && board !== USUAL_BOARD ? `board=${board.id}` : ''
  return [MODES[mode].hash, boardPart].filter(Boolean).join('&')
}
