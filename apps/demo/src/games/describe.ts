import { endReason, type Game } from '@2048/react/core'
import { sizeName } from '../site/format'
import { BOARDS, findBoard } from './boards'
import { dayName } from './days'
import { boardIdOf, shapeOf, type Shape } from './entry'
import { kindOf, MODES, type Kind } from './modes'

/** As in "4 × 4" or "Cross". Rules that the site does not offer go by their size. */
export function boardNameOf(shape: Shape): string {
  return findBoard(boardIdOf(shape))?.name ?? sizeName(shape)
}

/** As in "Classic 4 × 4", "Timed Cross" or "Daily, Jan 2, 2030". */
export function titleOf(game: Shape & Kind): string {
  return game.day ? `Daily, ${dayName(game.day)}` : `${MODES[game.mode].name} ${boardNameOf(game)}`
}

/** The title of a game that came as a code alone. */
export function describeGame(game: Game): string {
  const named = { ...shapeOf(game), ...kindOf(game) }
  // Its clock may have run out, or it may be an answer that was finished early.
  if (named.mode === 'classic' && endReason(game) === 'ended')
    return `Round on ${boardNameOf(named)}`
  if (MODES[named.mode].records) return titleOf(named)
  const { merge, walls } = game.options
  const rule = merge && BOARDS.find(({ rules }) => rules.merge === merge)?.name
  return ['Custom', sizeName(game), rule, walls && 'with walls'].filter(Boolean).join(' ')
}
