// Games whose new tiles are supplied. A contest's server keeps the seed, and gives its page a position
// and the next few spawns. The page's game plays by every rule, but has no code and cannot go back.
import { ruleOf } from '../merge-rules'
import { historyOf, internalOf, type Charges, type Internal, type Spawn } from './internal'
import { resolveOptions, sidesOf } from './options'
import { draw, drawValue, type RandomState } from './random'
import { splitTurns } from './turns'
import type { Game, GameOptions } from './types'

/** A game without its options, and without anything that tells of the tiles to come. */
export interface Snapshot extends Omit<Game, 'options' | 'rows' | 'columns' | 'internal'> {
  readonly nextId: number
  readonly charges?: Charges
  readonly ended?: true
  /** Every turn so far. */
  readonly history: string
}

/** `history` is the whole game's, which a server keeps apart from the position. */
export function snapshotOf(game: Game, history: string = historyOf(game)): Snapshot {
  const { tiles, score, moveCount, won, over, lastMove } = game
  const { nextId, charges, ended } = internalOf(game)
  return { tiles, score, moveCount, won, over, lastMove, nextId, charges, ended, history }
}

/**
 * The spawns of a seeded game's next slides, whatever their directions. The raw draws would give
 * the generator's state away. So each is rounded down to the nearest fraction whose denominator is
 * a possible count of empty cells. That fraction picks the same cell as the draw for every such
 * count, and reveals nothing more.
 */
export function nextSpawns(game: Game, count: number): Spawn[] {
  const { options, rows, columns } = game
  const random: RandomState = [...internalOf(game).random]
  const rule = ruleOf(options)
  const mostEmpty = rows * columns - (options.walls?.length ?? 0) - 1
  const spawns: Spawn[] = []
  while (spawns.length < count) {
    const drawn = draw(random)
    let cell = 0
    let outOf = 1
    for (let empty = 2; empty <= mostEmpty; empty++) {
      const picked = (drawn * empty) | 0
      if (picked * outOf <= cell * empty) continue
      cell = picked
      outOf = empty
    }
    spawns.push([drawValue(random, rule, options.fourChance), cell, outOf])
  }
  return spawns
}

/** The game at a snapshot. The seed of `options` is a stand-in, which tells this game from others. */
export function openSupplied(
  options: GameOptions,
  { nextId, charges, ended, history, ...position }: Snapshot,
  spawns: readonly Spawn[],
): Game {
  const resolved = resolveOptions(options)
  const [rows, columns] = sidesOf(resolved.size)
  const internal: Internal = {
    random: [0, 0, 0, 0],
    nextId,
    moves: history,
    checkpoints: [],
    spawns,
    ...(charges && { charges }),
    ...(ended && { ended }),
  }
  return { options: resolved, rows, columns, ...position, internal }
}

/** The turns that follow the first `moveCount`, as a history spells them. */
export function turnsSince(game: Game, moveCount: number): string {
  return splitTurns(historyOf(game)).slice(moveCount).join('')
}

/**
 * The same game with more tiles to come. `spawns` are those that follow its turn `moveCount`. If
 * they reach no further than its own, the same reference comes back.
 */
export function supply(game: Game, moveCount: number, spawns: readonly Spawn[]): Game {
  const internal = internalOf(game)
  const slides = splitTurns(turnsSince(game, moveCount)).filter((turn) => turn.length === 1)
  const unused = spawns.slice(slides.length)
  if (moveCount > game.moveCount || unused.length <= internal.spawns!.length) return game
  return { ...game, internal: { ...internal, spawns: unused } }
}
