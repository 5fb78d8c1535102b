import { endReason, powerUpsLeft, toGrid, type Game } from '@2048/core'
import { POWER_UPS } from '@2048/core/internal'
import { canKeepPlaying } from '../controller/actions'
import { isTimeUp } from '../controller/clock'
import type { Shown, State } from '../controller/state'
import { earnedBetween, slideOf } from '../controller/turn-events'
import { canRescue, isLastMoves, movesLeft } from '../controller/view'
import type { GameLabels } from '../labels'
import type { PowerUpKind } from '../types'

const MOST_LISTED = 4
const FEW_CELLS = 2

const sentences = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ')

/** The name of what is in each cell: a tile, a wall or nothing. */
export function spokenGrid(game: Game, labels: GameLabels): string[][] {
  const names = toGrid(game).map((values) =>
    values.map((value) => (value ? labels.tile(value) : labels.empty)),
  )
  for (const { row, column } of game.options.walls ?? []) names[row]![column] = labels.wall
  return names
}

export function describeBoard(game: Game, labels: GameLabels): string {
  const rows = spokenGrid(game, labels).map((cells, index) => labels.row(index + 1, cells))
  return `${rows.join(' ')} ${labels.scoreIs(game.score)}`
}

/** How the game stands, if it is paused on a win or over. */
export function outcomeOf({ over, won }: Game, paused: boolean, labels: GameLabels): string {
  if (over) return won ? labels.wonAndOver : labels.over
  return paused ? labels.won : ''
}

/** Why the game is over; empty if it is not. */
export function reasonOf(state: State, labels: GameLabels): string {
  const { game, clock } = state.session
  const reason = endReason(game)
  if (reason === 'ended') return isTimeUp(clock, state) ? labels.timeUp : labels.ended
  if (reason === 'move-limit') return labels.outOfMoves
  return reason ? labels.stuck : ''
}

/** The power-ups that could free a stuck board. */
function rescuesIn(state: State): PowerUpKind[] {
  return POWER_UPS.filter((kind) => canRescue(state, kind))
}

/** The heading of the overlay. A game that a power-up can rescue is not called over. */
export function headingOf(state: State, labels: GameLabels): string {
  const { game, paused } = state.session
  if (rescuesIn(state).length) return labels.rescue
  return outcomeOf(game, paused, labels)
}

export function describeOutcome(state: State, labels: GameLabels): string {
  const { game } = state.session
  // Being stuck is what "game over" means in 2048, so only another reason is worth the time.
  const reason = endReason(game) !== 'stuck' && reasonOf(state, labels)
  const outcome = headingOf(state, labels)
  // The overlay offers these, and a listener would not know to look for them.
  const rescues = rescuesIn(state).map(
    (kind) => `${labels[kind]}, ${labels.charges(powerUpsLeft(game)[kind])}.`,
  )
  if (rescues.length) return sentences(labels.stuck, outcome, ...rescues)
  return sentences(reason, outcome, canKeepPlaying(state) && labels.keepPlayingKey)
}

function describeTurn(before: Game, game: Game, labels: GameLabels): string {
  if (game.lastMove) {
    const { direction, merged, spawned } = slideOf(game)
    const values = merged.map(({ value }) => value)
    return labels.moved({
      direction,
      merged: values,
      spawned,
      score: game.score,
      name: labels.tile,
    })
  }
  const grid = toGrid(game)
  const [first, second] = before.tiles
    .filter(({ row, column, value }) => grid[row]?.[column] !== value)
    .map(({ value }) => labels.tile(value))
  if (first === undefined) return ''
  return second === undefined ? labels.removed(first) : labels.swapped(first, second)
}

/** Where a new game's tiles are, if they are few enough to list. */
function describeDeal({ tiles }: Game, labels: GameLabels): string {
  if (tiles.length > MOST_LISTED) return ''
  return sentences(
    ...tiles.map(({ value, row, column }) =>
      labels.tileAt(labels.tile(value), row + 1, column + 1),
    ),
  )
}

/** A warning that the board is nearly full, which a sighted player gets at a glance. */
function describeCrowding({ rows, columns, tiles, options }: Game, labels: GameLabels): string {
  const free = rows * columns - tiles.length - (options.walls?.length ?? 0)
  return free <= FEW_CELLS ? labels.cellsLeft(free) : ''
}

/** What to say about the change that put a game on show; empty for nothing. */
export function describeChange({ before, cause }: Shown, state: State, labels: GameLabels): string {
  if (!cause) return ''
  const { game } = state.session
  const isTurn = cause === 'turn' || cause === 'redo'
  return sentences(
    cause === 'restart' && sentences(labels.restarted, describeDeal(game, labels)),
    cause === 'undo' && sentences(labels.undone, labels.scoreIs(game.score)),
    cause === 'restore' && sentences(labels.restored, labels.scoreIs(game.score)),
    cause === 'switch' && sentences(labels.switchedCopy, labels.scoreIs(game.score)),
    isTurn && describeTurn(before, game, labels),
    isTurn && !game.over && describeCrowding(game, labels),
    isTurn && !game.over && isLastMoves(game) && labels.movesLeftIs(movesLeft(game)!),
    describeOutcome(state, labels),
  )
}

/** The charges that a player's turn added; empty for none. */
export function describeEarned({ before, cause }: Shown, state: State, labels: GameLabels): string {
  if (cause !== 'turn') return ''
  const kinds = new Set(earnedBetween(before, state.session.game))
  return sentences(...[...kinds].map((kind) => labels.earned(labels[kind])))
}
