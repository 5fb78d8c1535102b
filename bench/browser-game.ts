import { createGame, move, type Direction, type Game, type Tile } from '@2048/core'

const TURNS: Direction[] = ['left', 'down', 'right', 'up']

/** The one game that every page plays, so that each draws the same slides and merges. */
interface Script {
  seed: string
  /** Each of them changes the board. */
  keys: string[]
  /** What `Math.random` must return for the original to deal this game. */
  draws: number[]
  end: Game
}

/** The original draws the value, then one of the empty cells, which it lists column by column. */
function drawsFor({ value, row, column }: Tile, others: readonly Tile[]): number[] {
  const place = column * 4 + row
  const takenBefore = others.filter((tile) => tile.column * 4 + tile.row < place).length
  return [value === 2 ? 0 : 0.95, (place - takenBefore + 0.5) / (16 - others.length)]
}

export function writeScript(seed: string, moves: number): Script {
  let game = createGame({ seed })
  const keys: string[] = []
  const draws = game.tiles.flatMap((tile, index) => drawsFor(tile, game.tiles.slice(0, index)))
  for (let turn = 0; keys.length < moves; turn++) {
    if (game.over) throw new Error(`The game "${seed}" is over before move ${moves}.`)
    const direction = TURNS[turn % 4]!
    const next = move(game, direction)
    if (next === game) continue
    game = next
    const spawned = next.tiles.find(({ id }) => id === next.lastMove!.spawnedId)!
    const others = next.tiles.filter((tile) => tile !== spawned)
    draws.push(...drawsFor(spawned, others))
    keys.push(`Arrow${direction[0]!.toUpperCase()}${direction.slice(1)}`)
  }
  return { seed, keys, draws, end: game }
}
