import type { Game } from '@2048/react/core'
import { sizeName } from '../site/format'
import { dayName } from './days'
import { kindOf, MODE_NAMES, type Mode } from './modes'

interface Named {
  mode: Mode
  rows: number
  columns: number
  day?: string
}

/** As in "Classic 4 × 4" or "Daily, Jan 2, 2030". */
export function titleOf(game: Named): string {
  return game.day ? `Daily, ${dayName(game.day)}` : `${MODE_NAMES[game.mode]} ${sizeName(game)}`
}

/** The title of a game that came as a code alone. */
export function describeGame(game: Game): string {
  const kind = kindOf(game)
  return kind.mode === 'position' ? `Custom ${sizeName(game)}` : titleOf({ ...game, ...kind })
}
