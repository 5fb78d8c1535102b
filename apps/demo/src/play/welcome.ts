import type { GameApi } from '@2048/react'
import { serialize } from '@2048/react/core'
import { idOf, spareId } from '../games/entry'
import { positionId } from '../games/position'
import type { Route } from './route'

/** Puts a game from a link or from the library on the board. A timed one comes as a prop. */
export function welcome(api: GameApi, { mode, arrival }: Route): void {
  if (!arrival || mode === 'timed') return
  const { game, entry } = arrival
  if (mode === 'position') positionId.set(entry?.id ?? spareId(idOf(game, mode)))
  if (mode === 'position' || entry?.aids.includes('autoplay')) api.load(game)
  // The saved game has its clock and its win pause as well.
  else if (serialize(api.game) !== entry?.code) api.resume(game)
}
