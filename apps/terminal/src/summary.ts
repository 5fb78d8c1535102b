import { formatGrid, serialize, toGrid, type Game } from '@2048/core'

export const CODE_LABEL = 'Game code:'

/** What has become of a game, or nothing while it is simply going on. */
export function outcomeOf({ won, over, options }: Game): string {
  if (won) return `You reached ${options.target}${over ? ', and no move is left.' : '!'}`
  return over ? 'Game over: no move is left.' : ''
}

/** A game as plain text, which `--load` opens again. */
export function summarize(game: Game): string {
  const lines = [
    formatGrid(toGrid(game)),
    `Score: ${game.score}`,
    `Moves: ${game.moveCount}`,
    outcomeOf(game),
    `${CODE_LABEL} ${serialize(game)}`,
  ]
  return `${lines.filter(Boolean).join('\n')}\n`
}
