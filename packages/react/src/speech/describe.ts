import { toGrid, type Game } from '@2048/core'
import type { Labels } from '../labels'
import type { Notice } from '../store/game-store'
import type { Session } from '../store/session'

export function spokenGrid(game: Game, labels: Labels): string[][] {
  return toGrid(game).map((values) =>
    values.map((value) => (value ? labels.tile(value) : labels.empty)),
  )
}

export function describeBoard(game: Game, labels: Labels): string {
  const rows = spokenGrid(game, labels).map((cells, index) => labels.row(index + 1, cells))
  return `${rows.join(' ')} ${labels.scoreIs(game.score)}`
}

/** How the game stands, if it is paused on a win or over. */
export function outcomeOf({ over, won }: Game, paused: boolean, labels: Labels): string {
  if (over) return won ? labels.wonAndOver : labels.over
  return paused ? labels.won : ''
}

function describeOutcome({ game, paused }: Session, labels: Labels): string {
  return outcomeOf(game, paused, labels) + (paused ? ` ${labels.keepPlayingKey}` : '')
}

/** What to say about the change that led to a session; empty for nothing. */
export function describeChange(session: Session, labels: Labels): string {
  const { cause, game } = session
  const { lastMove, tiles, score } = game
  let text = ''
  if (cause === 'restart') text = labels.restarted
  else if (cause === 'undo') text = `${labels.undone} ${labels.scoreIs(score)}`
  else if (cause === 'move' || cause === 'redo') {
    text = labels.moved({
      direction: lastMove!.direction,
      merged: tiles.filter((tile) => tile.mergedFrom).map((tile) => tile.value),
      spawned: tiles.find((tile) => tile.id === lastMove!.spawnedId)!,
      score,
      name: labels.tile,
    })
  }
  return cause ? `${text} ${describeOutcome(session, labels)}`.trim() : ''
}

export function describeNotice(notice: Notice, session: Session, labels: Labels): string {
  if ('text' in notice) return notice.text
  return describeOutcome(session, labels) || labels.blocked(notice.blocked)
}
