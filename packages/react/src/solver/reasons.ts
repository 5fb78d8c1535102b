import { legalMoves, move, toGrid, valueOfLevel, type Cell, type Game, type Tile } from '@2048/core'
import type { MoveReview } from '@2048/core/solver'
import type { SolverStrings } from './labels'

type Mistake = Pick<MoveReview, 'played' | 'best' | 'loss'>

/** Smaller tiles come and go too fast for their place to matter. */
const LARGE_TILE = 16
/** With more empty cells than this, one more or less decides nothing. */
const FEW_CELLS = 2

/** Whether a cell is on the board, and is not a wall. */
export function isOpen({ rows, columns, options }: Game, row: number, column: number): boolean {
  const isWall = options.walls?.some((wall) => wall.row === row && wall.column === column)
  return row >= 0 && row < rows && column >= 0 && column < columns && !isWall
}

function emptyCells(game: Game): Cell[] {
  return toGrid(game).flatMap((values, row) =>
    values.flatMap((value, column) => (!value && isOpen(game, row, column) ? { row, column } : [])),
  )
}

/** The board that a move leaves before its new tile comes, whether or not the game ends there. */
export function slide(before: Game, direction: MoveReview['played']): Game {
  const after = move(before, direction)
  const tiles = after.tiles.filter(({ id }) => id !== after.lastMove!.spawnedId)
  return { ...after, tiles, over: false }
}

/** How often, in percent, the new tile leaves no move. */
function riskOfEnd(slid: Game): number {
  const cells = emptyCells(slid)
  const shareStuck = (level: number): number => {
    const value = valueOfLevel(level, slid.options)
    const isStuck = (cell: Cell): boolean =>
      !legalMoves({ ...slid, tiles: [...slid.tiles, { id: 0, value, ...cell }] }).length
    return cells.filter(isStuck).length / cells.length
  }
  const { fourChance } = slid.options
  return Math.round(100 * (shareStuck(1) * (1 - fourChance) + shareStuck(2) * fourChance))
}

/** A corner has an edge or a wall above or below it, and another beside it. */
function hasInCorner(game: Game, least: number): boolean {
  return game.tiles.some(
    ({ value, row, column }) =>
      value >= least &&
      [-1, 1].some((step) => !isOpen(game, row + step, column)) &&
      [-1, 1].some((step) => !isOpen(game, row, column + step)),
  )
}

/** The largest tile that the last move made by a merge. */
function largestMade({ tiles }: Game): Tile | undefined {
  return tiles.filter((tile) => tile.mergedFrom).sort((a, b) => b.value - a.value)[0]
}

/** Whether a move made a tile this large, or left the next move able to. */
function keepsMerge(slid: Game, value: number): boolean {
  const next = legalMoves(slid).map((direction) => move(slid, direction))
  return [slid, ...next].some((game) => (largestMade(game)?.value ?? 0) >= value)
}

/** The weightiest fact that is true of the played move and not of the best, if there is one. */
function factAgainst(before: Game, { played, best }: Mistake, labels: SolverStrings): string {
  const [worse, better] = [slide(before, played), slide(before, best)]

  const risk = riskOfEnd(worse)
  if (risk > riskOfEnd(better)) return labels.risksEnd(played, risk)

  const top = Math.max(...before.tiles.map(({ value }) => value))
  const keepsCorner = (game: Game): boolean => hasInCorner(game, top)
  if (top >= LARGE_TILE && keepsCorner(before) && keepsCorner(better) && !keepsCorner(worse)) {
    return labels.leavesCorner(played, labels.tile(top))
  }

  const made = largestMade(better)
  if (made && made.value >= LARGE_TILE && !keepsMerge(worse, made.value)) {
    const part = before.tiles.find(({ id }) => id === made.mergedFrom![0])!.value
    return labels.partsPair(played, labels.tile(part), labels.tile(made.value - part))
  }

  // The new tile takes one.
  const [left, instead] = [emptyCells(worse).length - 1, emptyCells(better).length - 1]
  return left <= FEW_CELLS && left < instead ? labels.crowds(played, left, instead) : ''
}

/**
 * Why a move was worse than the best on this board. Where no plain fact tells them apart, the
 * reason is the solver's rating, and `needsBoards` is set. Nothing depends on the tile that came next.
 */
export function reasonFor(
  before: Game,
  mistake: Mistake,
  labels: SolverStrings,
): { text: string; needsBoards: boolean } {
  const fact = factAgainst(before, mistake, labels)
  const text = fact || labels.ratedLower(mistake.played, Math.round(100 * mistake.loss))
  return { text, needsBoards: !fact }
}
