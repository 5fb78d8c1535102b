import { findBoard } from '../games/boards'
import { readJson } from '../site/stored'

/** The address of the board that was last chosen in a release which stored only that. */
export function releasedPlace(): string {
  const choice = readJson('site:size', 'sessionStorage') ?? readJson('site:size')
  const {
    rows = 4,
    columns = 4,
    board = `${rows}x${columns}`,
  }: Record<string, unknown> = {
    ...choice!,
  }
  // Its game on nine cells was played to 2048.
  const chosen = findBoard(board === '3x3' ? '3x3-2048' : board)
  return chosen ? `board=${chosen.id}` : ''
}
