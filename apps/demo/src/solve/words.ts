import { legalMoves, move, type Direction, type Game } from '@2048/react/core'
import { gradeMove, type Choice } from '@2048/react/solver'
import { isWall } from '../games/cells'
import { capitalised, counted } from '../site/format'
import { slid } from './position'

/** Smaller tiles come and go too fast to be worth a word. */
const LARGE_TILE = 16

const list = new Intl.ListFormat('en-GB')

/** As in "0%", "45%" or "3.3%". */
export const percentOf = (chance: number): string => `${Number((100 * chance).toFixed(1))}%`

const mergesOf = ({ tiles }: Game): number[] =>
  tiles.flatMap(({ value, mergedFrom }) => (mergedFrom ? value : [])).sort((a, b) => b - a)

/** The largest tile, if it is large and stands in a corner. Walls make corners too. */
function corneredTop({ tiles, rows, columns, options }: Game): number | undefined {
  const top = Math.max(LARGE_TILE, ...tiles.map(({ value }) => value))
  const isClosed = (row: number, column: number): boolean =>
    row < 0 || row >= rows || column < 0 || column >= columns || isWall(options, { row, column })
  return tiles.find(
    ({ value, row, column }) =>
      value === top &&
      (isClosed(row - 1, column) || isClosed(row + 1, column)) &&
      (isClosed(row, column - 1) || isClosed(row, column + 1)),
  )?.value
}

/** What a move does, as in "Makes a 64, has the 512 in a corner and leaves 5 empty cells." */
function describe(game: Game, direction: Direction): string {
  const after = { ...slid(game, direction), over: false }
  const [made] = mergesOf(after)
  const next = Math.max(...legalMoves(after).flatMap((way) => mergesOf(move(after, way))))
  const top = corneredTop(after)
  // The new tile takes one.
  const empty =
    game.rows * game.columns - (game.options.walls?.length ?? 0) - after.tiles.length - 1
  const parts = [
    made && `makes ${made}`,
    next >= LARGE_TILE && `lines up a merge to ${next}`,
    top && `${corneredTop(game) ? 'keeps' : 'puts'} the ${top} in a corner`,
    `leaves ${counted(empty, 'empty cell')}`,
  ]
  return `${capitalised(list.format(parts.filter((part) => typeof part === 'string')))}.`
}

/** Why a move has its grade. */
export function whyOf(game: Game, choice: Choice): string {
  if (choice.reason) return choice.reason
  const does = describe(game, choice.direction)
  const isFine = ['best', 'good'].includes(gradeMove(choice))
  return isFine ? does : `${does} It is rated ${Math.round(100 * choice.loss)}% lower.`
}
