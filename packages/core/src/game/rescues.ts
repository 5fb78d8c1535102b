import { applyAction } from './apply-action'
import { POWER_UPS } from './power-ups'
import type { Game, GameAction, Tile } from './types'

type Kind = (typeof POWER_UPS)[number]

/**
 * A cache, because a page asks about a stuck board at every render, and there may be thousands of
 * pairs to try.
 */
const known = /* @__PURE__ */ new WeakMap<Game, Kind[]>()

/**
 * The power-ups that would free a stuck board, and leave a turn under the move limit in which to
 * slide.
 */
export function rescuesOf(game: Game): Kind[] {
  if (!game.over) return []
  const { tiles } = game
  const frees = (action: GameAction): boolean => !applyAction(game, action).over
  const helps = (type: Kind, from: Tile): boolean =>
    type === 'swap' ? tiles.some((to) => frees({ type, from, to })) : frees({ type, cell: from })
  const kinds =
    known.get(game) ?? POWER_UPS.filter((kind) => tiles.some((tile) => helps(kind, tile)))
  known.set(game, kinds)
  return kinds
}
