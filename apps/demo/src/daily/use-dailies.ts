import { dayOf } from '../games/days'
import type { Entry } from '../games/entry'
import { dailyGames } from '../library/library'
import { useGames } from '../library/use-games'
import { useNow } from './use-now'

/** The player's dailies, absent until the library has answered, and the day that it is. */
export function useDailies(): { dailies?: Entry[]; today: string } {
  return { dailies: useGames(dailyGames).games, today: dayOf(useNow()) }
}
