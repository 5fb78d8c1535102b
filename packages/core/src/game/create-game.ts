import { isStuck, listTiles, spawn, type Cells } from './board'
import { startingCharges } from './charges'
import { addCheckpoint, type Internal } from './internal'
import { resolveOptions, sidesOf } from './options'
import { seedRandom } from './random'
import type { Game, GameOptions } from './types'

/** Deals a new game. A bad option throws a `Game2048Error` that names it. */
export function createGame(options: GameOptions = {}): Game {
  const resolved = resolveOptions(options)
  const [rows, columns] = sidesOf(resolved.size)
  const random = seedRandom(resolved.seed)
  let nextId = 1

  const cells: Cells = (resolved.startGrid ?? []).flatMap((values, row) =>
    values.map((value, column) => (value ? { id: nextId++, value, row, column } : undefined)),
  )
  for (let dealt = 0; dealt < resolved.startTiles; dealt++) {
    spawn(cells, columns, rows * columns - dealt, nextId++, random, resolved.fourChance)
  }
  const tiles = listTiles(cells, rows * columns, nextId - 1)

  const internal: Internal = { random, nextId, moves: '', checkpoints: [] }
  if (resolved.powerUps) internal.charges = startingCharges(resolved.powerUps)

  const game: Game = {
    options: resolved,
    rows,
    columns,
    tiles,
    score: resolved.startScore,
    moveCount: 0,
    won: tiles.some((tile) => tile.value >= resolved.target),
    over: isStuck(tiles, rows, columns),
    lastMove: null,
    internal,
  }
  addCheckpoint(game)
  return game
}
