import { levelOf, type Cell, type Game, type Tile } from '@2048/core'
import { useState } from 'react'
import { useSelected } from './use-selected'

/** A tile to draw, and how it got there. */
export interface ShownTile extends Tile {
  /** The tile's place among the values of its rule: 1 for the lowest, 2 for the next, and so on. */
  readonly level: number
  /**
   * Where it stood before the last change. A merged tile stood where its farther parent did, and a
   * tile that an undo splits off stood where the merged tile did. Absent if it was nowhere.
   */
  readonly from?: Cell
  /**
   * What the last change did to it, besides moving it. A `parent` slid into a merge, and a `removed`
   * tile was taken off by a power-up or an undo. Those two have left the game, and are listed until
   * the next change. Later releases may add roles.
   */
  readonly role?: 'spawned' | 'merged' | 'swapped' | 'parent' | 'removed'
}

/** A tile, where it came from, and its role. */
type Step = [tile: Tile, from?: Cell, role?: ShownTile['role']]

export function sameTile(a: Tile, b: Tile | undefined): boolean {
  return a.value === b?.value && a.row === b.row && a.column === b.column
}

const tileIn = ({ tiles }: Game, id: number): Tile | undefined =>
  tiles.find((tile) => tile.id === id)

/** The tiles of `game` that `other` lacks. */
const onlyIn = (game: Game, other: Game): Tile[] =>
  game.tiles.filter(({ id }) => !tileIn(other, id))

const removed = (tile: Tile): Step => [tile, tile, 'removed']

function slide(before: Game, after: Game): Step[] {
  return after.tiles.flatMap((tile): Step[] => {
    const from = tileIn(before, tile.id)
    if (from?.value === tile.value) return [[tile, from]]
    const parents = tile.mergedFrom?.flatMap((id) => tileIn(before, id) ?? [])
    if (!parents) return [[tile, undefined, 'spawned']]
    const { row, column } = tile
    return [
      [tile, parents[1], 'merged'],
      ...parents.map((parent): Step => [{ ...parent, row, column }, parent, 'parent']),
    ]
  })
}

function undoneSlide(before: Game, after: Game): Step[] {
  const madeOf = (id: number): Tile | undefined =>
    before.tiles.find(({ mergedFrom }) => mergedFrom?.includes(id))
  const dealt = onlyIn(before, after).filter(({ mergedFrom }) => !mergedFrom)
  return [
    ...after.tiles.map((tile): Step => [tile, tileIn(before, tile.id) ?? madeOf(tile.id)]),
    ...dealt.map(removed),
  ]
}

/** A power-up, played or taken back: two tiles change places, or one goes or returns. */
function powerUp(before: Game, after: Game): Step[] {
  const staying = after.tiles.map((tile): Step => {
    const from = tileIn(before, tile.id)
    if (!from) return [tile, from, 'spawned']
    return sameTile(tile, from) ? [tile, from] : [tile, from, 'swapped']
  })
  return [...staying, ...onlyIn(before, after).map(removed)]
}

function stepsBetween(before: Game, after: Game): Step[] {
  const isSameGame =
    before.options.seed === after.options.seed &&
    before.rows === after.rows &&
    before.columns === after.columns &&
    (after.moveCount > 0 || before.moveCount === 1)
  const turns = after.moveCount - before.moveCount

  // Only a slide brings a new tile. `lastMove` would not tell, since an ending clears it.
  if (isSameGame && turns === 1) {
    return (onlyIn(after, before).length ? slide : powerUp)(before, after)
  }
  if (isSameGame && turns === -1) {
    return (onlyIn(before, after).length ? undoneSlide : powerUp)(before, after)
  }
  return after.tiles.map((tile): Step => {
    const from = tileIn(before, tile.id)
    // The same deal again, as after hydration, must not blink.
    if (!isSameGame) return sameTile(tile, from) ? [tile] : [tile, undefined, 'spawned']
    // After a jump through the history, tiles that grew in would leave the board blank.
    return from?.value === tile.value ? [tile, from] : [tile]
  })
}

function show(steps: Step[], { options }: Game): ShownTile[] {
  return steps
    .map(([tile, from, role]) => ({
      ...tile,
      level: levelOf(tile.value, options),
      ...(from && { from: { row: from.row, column: from.column } }),
      ...(role && { role }),
    }))
    .sort((a, b) => a.id - b.id)
}

/** Another `Game` may hold the same position: an ending does, and so does a host's copy. */
function isSamePosition(a: Game, b: Game): boolean {
  return (
    a.moveCount === b.moveCount &&
    a.options.merge === b.options.merge &&
    a.tiles.length === b.tiles.length &&
    a.tiles.every((tile) => sameTile(tile, tileIn(b, tile.id)))
  )
}

/**
 * What to draw now, ordered by id, so that a later tile lies on top and a keyed list never reorders.
 * The array keeps its identity until the board changes. On the first render, no tile has a `from`
 * or a `role`.
 */
export function useTiles(): readonly ShownTile[] {
  const game = useSelected('useTiles', ({ session }) => session.game)
  const [shown, setShown] = useState(() => ({
    game,
    tiles: show(
      game.tiles.map((tile) => [tile]),
      game,
    ),
  }))
  if (shown.game === game) return shown.tiles
  const tiles = isSamePosition(shown.game, game)
    ? shown.tiles
    : show(stepsBetween(shown.game, game), game)
  setShown({ game, tiles })
  return tiles
}
