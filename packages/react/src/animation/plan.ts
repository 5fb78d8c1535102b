import type { Game, Tile } from '@2048/core'

/** A tile to draw, and how it gets there. */
export interface Sprite {
  tile: Tile
  /** Where it stood in the earlier game. A merged tile stood where its farther parent did. */
  from?: Tile
  /** A `parent` slides under the tile that it became. Of a swap, one goes `over` and one `under`. */
  role?: 'parent' | 'merged' | 'spawned' | 'removed' | 'over' | 'under'
}

/** Whether it is drawn only while it leaves, being no longer in the game. */
export function isLeaving({ role }: Sprite): boolean {
  return role === 'parent' || role === 'removed'
}

export function sameTile(a: Tile, b: Tile): boolean {
  return a.value === b.value && a.row === b.row && a.column === b.column
}

type TilesById = Map<number, Tile>

const has = ({ tiles }: Game, { id }: Tile): boolean => tiles.some((tile) => tile.id === id)

/** Only a slide brings a new tile. `lastMove` would not tell, since an ending clears it. */
function isSlide(from: Game, to: Game): boolean {
  return to.tiles.some((tile) => !has(from, tile))
}

function planMove(after: Game, earlier: TilesById): Sprite[] {
  return after.tiles.flatMap((tile): Sprite[] => {
    const from = earlier.get(tile.id)
    if (from?.value === tile.value) return [{ tile, from }]
    const parents = tile.mergedFrom?.flatMap((id) => earlier.get(id) ?? [])
    if (!parents) return [{ tile, role: 'spawned' }]
    const { row, column } = tile
    return [
      { tile, from: parents[1], role: 'merged' },
      ...parents.map((from): Sprite => ({ tile: { ...from, row, column }, from, role: 'parent' })),
    ]
  })
}

/** A power-up, played or taken back: two tiles change places, or one goes or returns. */
function planPowerUp(after: Game, earlier: TilesById): Sprite[] {
  const swapped = after.tiles.filter((tile) => !sameTile(earlier.get(tile.id) ?? tile, tile))
  // The later tile is painted on top.
  const top = Math.max(...swapped.map(({ id }) => id))
  const staying = after.tiles.map((tile): Sprite => {
    const from = earlier.get(tile.id)
    if (!from) return { tile, role: 'spawned' }
    return swapped.includes(tile)
      ? { tile, from, role: tile.id === top ? 'over' : 'under' }
      : { tile, from }
  })
  const gone = [...earlier.values()].filter((tile) => !has(after, tile))
  return [...staying, ...gone.map((tile): Sprite => ({ tile, from: tile, role: 'removed' }))]
}

function plan(before: Game, after: Game): Sprite[] {
  const earlier: TilesById = new Map(before.tiles.map((tile) => [tile.id, tile]))
  const related =
    before.options.seed === after.options.seed &&
    before.rows === after.rows &&
    before.columns === after.columns &&
    (after.moveCount > 0 || before.moveCount === 1)
  const steps = after.moveCount - before.moveCount

  if (related && steps === 1) {
    return isSlide(before, after) ? planMove(after, earlier) : planPowerUp(after, earlier)
  }
  if (related && steps === -1 && !isSlide(after, before)) return planPowerUp(after, earlier)
  return after.tiles.map((tile): Sprite => {
    const from = earlier.get(tile.id)
    // The same deal again, as after hydration, must not blink.
    if (!related) return from && sameTile(from, tile) ? { tile } : { tile, role: 'spawned' }
    if (from?.value === tile.value) return { tile, from }
    // After a jump through the history, tiles that grew in would leave the board blank.
    if (steps !== -1) return { tile }
    return { tile, from: before.tiles.find(({ mergedFrom }) => mergedFrom?.includes(tile.id)) }
  })
}

/** What to draw for `after`, coming from `before`. Ordered by id, which keeps the DOM order still. */
export function planMotion(before: Game, after: Game): Sprite[] {
  return plan(before, after).sort((a, b) => a.tile.id - b.tile.id)
}
