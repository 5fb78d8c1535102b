import { endReason, getActions, serialize, type EndReason, type Game } from '@2048/core'
import { formatBoard } from './board'
import { describeCharges, inForce } from './power-ups'

const ENDINGS: Record<EndReason, string> = {
  stuck: 'no move is left',
  'move-limit': 'the move limit is reached',
  ended: 'the game was ended',
}

/** What has become of a game, or nothing while it is simply going on. */
export function outcomeOf(game: Game): string {
  const reason = endReason(game)
  const ending = reason && ENDINGS[reason]
  if (game.won) return `You reached ${game.options.target}${ending ? `, and ${ending}.` : '!'}`
  return ending ? `Game over: ${ending}.` : ''
}

export function movesOf({ moveCount, options }: Game): string {
  return options.moveLimit ? `${moveCount} of ${options.moveLimit}` : `${moveCount}`
}

function listPowerUps(game: Game): string[] {
  return inForce(game).map((powerUp) => {
    const used = getActions(game).filter(({ type }) => type === powerUp.kind).length
    return `${powerUp.name}: ${used} used, ${describeCharges(game, powerUp)}`
  })
}

/** A game as plain text, which `--load` opens again. */
export function summarize(game: Game): string {
  const lines = [
    formatBoard(game),
    `Score: ${game.score}`,
    `Moves: ${movesOf(game)}`,
    ...listPowerUps(game),
    outcomeOf(game),
    `Game code: ${serialize(game)}`,
  ]
  return `${lines.filter(Boolean).join('\n')}\n`
}
