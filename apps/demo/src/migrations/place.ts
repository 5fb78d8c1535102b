import * as v from 'valibot'
import { findBoard } from '../games/boards'
import { readJson } from '../site/stored'

const Size = v.object({ rows: v.number(), columns: v.number(), board: v.optional(v.string()) })

/** The address of the board that was last chosen in a release which stored only that. */
export function releasedPlace(): string {
  const choice = readJson('site:size', 'sessionStorage') ?? readJson('site:size')
  if (!v.is(Size, choice)) return ''
  const { rows, columns, board = `${rows}x${columns}` } = choice
  // Its game on nine cells was played to 2048.
  const chosen = findBoard(board === '3x3' ? '3x3-2048' : board)
  return chosen ? `board=${chosen.id}` : ''
}
