// A `Game` that a host has kept as JSON, or made itself, may be damaged.
import { Game2048Error } from '../errors'
import { legalMoves, samePosition } from '../game/board'
import { createGame } from '../game/game'
import { undo } from '../game/history'
import { internalOf } from '../game/internal'
import { move } from '../game/move'
import type { Game } from '../game/types'
import { ruleOf } from '../merge-rules'
import { deserialize } from './deserialize'
import { serialize } from './serialize'

/** `'shape'` takes the same time however long the game is. `'history'` also replays it. */
type Depth = 'shape' | 'history'

const passed = /* @__PURE__ */ new WeakMap<Game, Depth>()

const isCount = (value: number, limit: number = Infinity): boolean =>
  Number.isInteger(value) && value >= 0 && value < limit

function demand(holds: unknown, fault: string): void {
  if (!holds) throw new Error(fault)
}

function checkFields({ options, rows, columns, tiles, lastMove, ...game }: Game): void {
  demand(typeof options?.seed === 'string', 'its options have no seed.')
  const dealt = createGame(options)
  demand(rows === dealt.rows && columns === dealt.columns, 'its rows and columns are not its size.')
  demand(isCount(game.score), 'its score is not a whole number.')
  demand(isCount(game.moveCount), 'its moveCount is not a whole number.')
  for (const flag of ['won', 'over'] as const) {
    demand(typeof game[flag] === 'boolean', `its ${flag} is not a boolean.`)
  }
  demand(Array.isArray(tiles), 'its tiles are not a list.')

  const { values, kind } = ruleOf(options)
  const walls = new Set(options.walls?.map(({ row, column }) => row * columns + column))
  const ids = new Set<number>()
  let lastCell = -1
  for (const tile of tiles) {
    const { id, value, row, column } = { ...tile }
    const name = `tiles[${ids.size}]`
    demand(isCount(row, rows) && isCount(column, columns), `${name} is off the board.`)
    demand(row * columns + column > lastCell, `${name} shares a cell, or is out of order.`)
    demand(!walls.has(row * columns + column), `${name} is on a wall.`)
    demand(
      values.includes(value, 1),
      `${name} has a bad value. It must be ${kind}, but is ${value}.`,
    )
    demand(isCount(id) && !ids.has(id), `${name} has no id of its own.`)
    lastCell = row * columns + column
    ids.add(id)
  }
  demand(lastMove === null || ids.has(lastMove?.spawnedId), 'its lastMove spawned no tile.')
}

/**
 * Whether `internal` is sound: the game can be played on, undone and written as a code. A game with
 * supplied tiles has no code to check.
 */
function historyWorks(game: Game, depth: Depth): boolean {
  try {
    const [direction] = legalMoves(game)
    const next = direction ? move(game, direction) : game
    checkFields(next)
    checkFields(undo(next))
    if ((depth === 'shape' && direction) || internalOf(game).spawns) return true
    const code = serialize(game)
    if (depth === 'shape') return true
    const replayed = deserialize(code, { maxMoves: Infinity })
    return replayed.ok && samePosition(replayed.value, game)
  } catch {
    return false
  }
}

/**
 * Returns a host's game if it is sound, and otherwise throws the cause. `name` is the prop or
 * function that was given the game.
 */
export function checkGame(name: string, game: Game, depth: Depth): Game {
  if (!game?.internal) {
    throw new TypeError(`${name} takes a Game, from createGame() or deserialize().value.`)
  }
  if (passed.get(game) === depth) return game
  try {
    checkFields(game)
    demand(historyWorks(game, depth), 'its internal history does not give its tiles and score.')
  } catch (cause) {
    const message = `${name} was given a damaged Game: ${(cause as Error).message}`
    throw new Game2048Error('invalid-save', message)
  }
  passed.set(game, depth)
  return game
}
