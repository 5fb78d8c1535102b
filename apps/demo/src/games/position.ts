import type { Game } from '@2048/react/core'
import { stored, type Stored } from '../site/stored'
import { idOf } from './entry'
import type { Mode } from './modes'

/** The library's id for the side game on the board. One deal can start any number of them. */
export const positionId: Stored<string | undefined> = stored('site:position:1', (json) =>
  typeof json === 'string' ? json : undefined,
)

/** The library's id for the game on the board. */
export function idOnBoard(game: Game, mode: Mode): string {
  const id = idOf(game, mode)
  const current = mode === 'position' ? positionId.get() : undefined
  return current?.startsWith(id) ? current : id
}
