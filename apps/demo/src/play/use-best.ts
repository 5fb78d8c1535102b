import { bestKey, bests } from '../games/bests'
import { USUAL_BOARD } from '../games/boards'
import { MODES } from '../games/modes'
import { usePlay } from './context'

/** The site's Best of the mode and board on show. The board's own cannot be cleared or imported. */
export function useBest(): number {
  const { mode, board } = usePlay().visit
  const { id } = MODES[mode].boards ? (board.successor ?? board) : USUAL_BOARD
  return bests.use()[bestKey(mode, id)] ?? 0
}
