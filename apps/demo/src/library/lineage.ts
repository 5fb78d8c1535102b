import { getActions, type Game } from '@2048/react/core'
import { openCode } from '../games/saves'

/** A game's turns as text. Being ended counts as a last one. */
function stepsOf(game: Game): string[] {
  const steps = getActions(game).map((action) => JSON.stringify(action))
  return game.over ? [...steps, 'over'] : steps
}

/** For two codes of one deal, how many turns each has after the last that they share. */
export function divergence(first: string, second: string): [first: number, second: number] {
  if (first === second) return [0, 0]
  const [a, b] = [first, second].map((code) => {
    const game = openCode(code)
    return game ? stepsOf(game) : []
  }) as [string[], string[]]
  let shared = 0
  while (shared < a.length && a[shared] === b[shared]) shared++
  return [a.length - shared, b.length - shared]
}
