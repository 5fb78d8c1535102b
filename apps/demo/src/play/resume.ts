import { hasSizes } from '../games/modes'
import { isSaved, openCode } from '../games/saves'
import { takeUp } from '../library/library'
import { hashOf, routeOf, type Route } from './route'
import { chooseSize } from './sizes'

/** The route to a game of the library, and the address that it goes on at, if it has another. */
export async function resume(id: string): Promise<{ route: Route; hash?: string }> {
  const entry = await takeUp(id)
  const game = openCode(entry?.code)
  if (!entry || !game) {
    return { route: { mode: 'classic', problem: 'That game is not in this browser’s library.' } }
  }
  const hash = hashOf(entry)
  const route = routeOf(hash)
  // An import can bring a daily that, by this device's clock, is still to come.
  if (route.problem) return { route, hash }
  if (hasSizes(entry.mode)) chooseSize(entry)
  const arrival = { game, entry }
  if (entry.mode !== 'timed') return { route: { ...route, arrival }, hash }
  return isSaved('timed', entry.code) ? { route, hash } : { route: { ...route, arrival } }
}
