// How tiles stand on one board, in the terms that players use.
import { legalMoves, type Direction, type Game, type Tile } from '@2048/core'
import { isOpen, neighbours, slide, slides } from './look-ahead'

export const largestFirst = (tiles: readonly Tile[]): Tile[] =>
  [...tiles].sort((a, b) => b.value - a.value)

/** Whether there is an edge or a wall above, below, left and right of a tile. */
function closedSides(game: Game, { row, column }: Tile): boolean[] {
  return [
    isOpen(game, row - 1, column),
    isOpen(game, row + 1, column),
    isOpen(game, row, column - 1),
    isOpen(game, row, column + 1),
  ].map((open) => !open)
}

/** The largest tile that has no edge or wall on any side. */
export function largestInMiddle(game: Game): Tile | undefined {
  return largestFirst(game.tiles).find((tile) => !closedSides(game, tile).includes(true))
}

/** A tile of at least this value that has an edge or a wall above or below it, and another beside it. */
export function inCorner(game: Game, least: number): Tile | undefined {
  return game.tiles.find((tile) => {
    if (tile.value < least) return false
    const [above, below, left, right] = closedSides(game, tile)
    return (above || below) && (left || right)
  })
}

/** A merge: the tile that it makes, and its two tiles as they stood before. */
export interface Merge {
  made: Tile
  pair: Tile[]
}

/** The largest merge of the move from `before` to `slid`. */
export function largestMerge(before: Game, slid: Game): Merge | undefined {
  const made = largestFirst(slid.tiles).find((tile) => tile.mergedFrom)
  return made && { made, pair: before.tiles.filter(({ id }) => made.mergedFrom!.includes(id)) }
}

/** The largest merge that a next move could make. */
export function nextMerge(game: Game): Merge | undefined {
  return slides(game)
    .flatMap((slid) => largestMerge(game, slid) ?? [])
    .sort((a, b) => b.made.value - a.made.value)[0]
}

/**
 * The longest path through the largest tiles in falling order, from each to one that it touches.
 * It takes no tile under `least`.
 */
export function chainOf(game: Game, least: number): Tile[] {
  // A long run of equal tiles has too many paths to try, and too many names for a sentence.
  const values = largestFirst(game.tiles)
    .slice(0, 5)
    .map(({ value }) => value)
  const extend = (chain: Tile[], candidates: readonly Tile[]): Tile[] =>
    candidates
      .filter((tile) => tile.value === values[chain.length] && tile.value >= least)
      .filter((tile) => !chain.includes(tile))
      .map((tile) => extend([...chain, tile], neighbours(game, tile)))
      .reduce((longest, other) => (other.length > longest.length ? other : longest), chain)
  return extend([], game.tiles)
}

/** A tile that is shut in on every side, by edges, walls and tiles at least eight times as large. */
export function trappedTile(game: Game): Tile | undefined {
  return game.tiles.find((tile) => {
    const larger = neighbours(game, tile).filter(({ value }) => value >= 8 * tile.value)
    return larger.length > 1 && larger.length + closedSides(game, tile).filter(Boolean).length === 4
  })
}

const AXES = { row: ['left', 'right'], column: ['up', 'down'] } as const

/** A tile's row or column, if no move along that line shifts or merges any of its tiles. */
export function lockedLine(game: Game, through: Tile): Tile[] | undefined {
  const keeps = (line: Tile[], direction: Direction): boolean => {
    if (!legalMoves(game).includes(direction)) return true
    const { tiles } = slide(game, direction)
    return line.every(({ id, row, column }) =>
      tiles.some((tile) => tile.id === id && tile.row === row && tile.column === column),
    )
  }
  for (const axis of ['row', 'column'] as const) {
    const line = game.tiles.filter((tile) => tile[axis] === through[axis])
    if (line.length > 1 && AXES[axis].every((direction) => keeps(line, direction))) return line
  }
}
