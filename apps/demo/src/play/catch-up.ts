import type { GameApi } from '@2048/react'
import { serialize } from '@2048/react/core'
import { idOf } from '../games/entry'
import { openCode } from '../games/saves'
import { findGame } from '../library/library'
import { divergence } from '../library/lineage'
import type { Route } from './route'
import { welcome } from './welcome'

/**
 * Moves the board on to the library's copy of its game, if that is further: it was played on
 * another device and imported, or the board's own save is gone.
 */
export async function catchUpBoard(api: GameApi, route: Route): Promise<void> {
  const shown = api.game
  const entry = await findGame(idOf(shown, route.mode))
  if (!entry || api.game !== shown || route.mode === 'position') return
  const [ahead, behind] = divergence(entry.code, serialize(shown))
  if (ahead && !behind) welcome(api, { ...route, arrival: { game: openCode(entry.code)!, entry } })
}
