// A daily has one try, so its tiles get no hint, review or rehearsal before that try is over.
import type { Game } from '@2048/react/core'
import { countedTry } from '../games/counting'
import { today } from '../games/days'
import { pendingProgress } from '../games/journal'
import { dailyDayOf } from '../games/modes'
import { gamesOfDeal } from '../library/library'

/** True for the tiles of a daily that the player is trying, or could still try on its day. */
export async function isHeldBack(game: Game): Promise<boolean> {
  const day = dailyDayOf(game)
  if (!day) return false
  // Without the library, the boards' notes are all that is known.
  const games = await gamesOfDeal(game).catch(() => pendingProgress().map(({ entry }) => entry))
  const ownTry = countedTry(games.filter((entry) => entry.day === day))
  return ownTry ? !ownTry.over : day >= today()
}
