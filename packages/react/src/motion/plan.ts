import type { Game, Tile } from '@2048/core'

/** A tile to draw, and how it gets there. */
export interface Sprite {
  tile: Tile
  /** Where it stood in the earlier game. A merged tile stood where its farther parent did. */
  from?: Tile
  /** A `parent` is no longer in the game: it slides under the tile that it became. */
  role?: 'parent' | 'merged' | 'spawned'
}

export function sameTile(a: Tile, b: Tile): boolean {
  return a.value === b.value && a.row === b.row && a.column === b.column
}

/** What to draw for `after`, coming from `before`. Ordered by id, which keeps the DOM order still. */
export function planMotion(before: Game, after: Game): Sprite[] {
  const related =
    before.options.seed === after.options.seed &&
    before.rows === after.rows &&
    before.columns === after.columns &&
    (after.moveCount > 0 || before.moveCount === 1)
  const steps = after.moveCount - before.moveCount
  const earlier = new Map(before.tiles.map((tile) => [tile.id, tile]))

  const sprites = after.tiles.flatMap((tile): Sprite[] => {
    const from = earlier.get(tile.id)
    // The same deal again, as after hydration, must not blink.
    if (!related) return [from && sameTile(from, tile) ? { tile } : { tile, role: 'spawned' }]
    if (from?.value === tile.value) return [{ tile, from }]
    if (steps === -1) {
      return [{ tile, from: before.tiles.find(({ mergedFrom }) => mergedFrom?.includes(tile.id)) }]
    }
    // After a jump through the history, tiles that grew in would leave the board blank.
    if (steps !== 1) return [{ tile }]
    const parents = tile.mergedFrom?.flatMap((id) => earlier.get(id) ?? [])
    if (!parents) return [{ tile, role: 'spawned' }]
    const { row, column } = tile
    return [
      { tile, from: parents[1], role: 'merged' },
      ...parents.map((from): Sprite => ({ tile: { ...from, row, column }, from, role: 'parent' })),
    ]
  })
  return sprites.sort((a, b) => a.tile.id - b.tile.id)
}
