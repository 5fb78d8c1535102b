import { endReason, powerUpsLeft, type Game, type GameAction, type Tile } from '@2048/core'
import { POWER_UPS } from '@2048/core/internal'
import type { GameEvent, PowerUpKind } from '../types'

const highest = (tiles: readonly Tile[]): number => Math.max(0, ...tiles.map(({ value }) => value))

/** What the latest slide did. The game must have a `lastMove`. */
export function slideOf(game: Game): Extract<GameEvent, { type: 'move' }> {
  const { direction, gained, spawnedId } = game.lastMove!
  const merged = game.tiles.filter((tile) => tile.mergedFrom)
  const spawned = game.tiles.find((tile) => tile.id === spawnedId)!
  return { type: 'move', game, direction, gained, merged, spawned }
}

/** One entry for each charge that was added between the two games. */
export function earnedBetween(before: Game, game: Game): PowerUpKind[] {
  const [had, has] = [powerUpsLeft(before), powerUpsLeft(game)]
  return POWER_UPS.flatMap((kind) => Array.from({ length: has[kind] - had[kind] }, () => kind))
}

export function overEvent(game: Game): GameEvent {
  return { type: 'over', game, reason: endReason(game)! }
}

/** The events of one turn, in their documented order. */
export function turnEvents(
  before: Game,
  action: GameAction,
  game: Game,
  passedBest: boolean,
): GameEvent[] {
  const events: GameEvent[] = [
    action.type === 'move' ? slideOf(game) : { type: 'power-up', game, action },
  ]
  for (const kind of earnedBetween(before, game)) events.push({ type: 'earned', game, kind })
  const value = highest(game.tiles.filter((tile) => tile.mergedFrom))
  if (value > highest(before.tiles)) events.push({ type: 'top-tile', game, value })
  if (passedBest) events.push({ type: 'best', game })
  if (game.won && !before.won) events.push({ type: 'win', game })
  if (game.over) events.push(overEvent(game))
  return events
}
