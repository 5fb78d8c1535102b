import { legalMoves, move, type Game, type Tile } from '@2048/core'
import type { MoveReview } from '@2048/core/solver'
import type { SolverStrings } from './labels'

/** Smaller tiles come and go too fast for their place to matter. */
const LARGE_TILE = 16
/** With more empty cells than this, one more or less decides nothing. */
const FEW_CELLS = 2

const largest = (tiles: readonly Tile[]): number => Math.max(0, ...tiles.map(({ value }) => value))

/** The tile that a move makes by its largest merge, or 0. */
const largestMade = ({ tiles }: Game): number => largest(tiles.filter((tile) => tile.mergedFrom))

const emptyCells = ({ rows, columns, tiles }: Game): number => rows * columns - tiles.length

/** The board after a move, with another value for its new tile, or without that tile. */
function withNewTile(after: Game, value?: number): Game {
  const tiles = after.tiles.flatMap((tile) =>
    tile.id !== after.lastMove!.spawnedId ? tile : value ? { ...tile, value } : [],
  )
  return { ...after, tiles, over: false }
}

/** How often, in percent, the new tile leaves no move. It can only when it takes the last cell. */
function riskOfEnd(after: Game): number {
  const { fourChance } = after.options
  const isStuck = (value: number): number => Number(!legalMoves(withNewTile(after, value)).length)
  return Math.round(100 * (isStuck(2) * (1 - fourChance) + isStuck(4) * fourChance))
}

function hasInCorner({ rows, columns, tiles }: Game, least: number): boolean {
  return tiles.some(
    ({ value, row, column }) =>
      value >= least && [0, rows - 1].includes(row) && [0, columns - 1].includes(column),
  )
}

/** Whether a move made a tile this large, or left the next move able to. */
function keepsMerge(after: Game, made: number): boolean {
  const slid = withNewTile(after)
  const next = legalMoves(slid).map((direction) => move(slid, direction))
  return [after, ...next].some((game) => largestMade(game) >= made)
}

/**
 * Why `played` was worse than `best` on this board: the weightiest fact that is true of the one
 * and not of the other, or nothing. No fact depends on the tile that happened to come next.
 */
export function explain(
  before: Game,
  { played, best }: Pick<MoveReview, 'played' | 'best'>,
  labels: SolverStrings,
): string {
  const [worse, better] = [move(before, played), move(before, best)]

  const risk = riskOfEnd(worse)
  if (risk > riskOfEnd(better)) return labels.risksEnd(played, risk)

  const top = largest(before.tiles)
  const keepsCorner = (game: Game): boolean => hasInCorner(game, top)
  if (top >= LARGE_TILE && keepsCorner(before) && keepsCorner(better) && !keepsCorner(worse)) {
    return labels.leavesCorner(played, labels.tile(top))
  }

  const made = largestMade(better)
  if (made >= LARGE_TILE && !keepsMerge(worse, made)) {
    return labels.partsPair(played, labels.tile(made / 2))
  }

  const [left, instead] = [emptyCells(worse), emptyCells(better)]
  return left <= FEW_CELLS && left < instead ? labels.crowds(played, left, instead) : ''
}
