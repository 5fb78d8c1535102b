import { createGame, move, toGrid, undo, type Direction, type Game } from '@2048/core'
import { analyze } from '@2048/core/solver'

/** The state of interactive play. */
export interface Session {
  readonly game: Game
  /** The session that New game replaced, which undo brings back. */
  readonly replaced?: Session
  /** The answer to the last key, if it needs one. */
  readonly note?: string
}

const DIRECTION_KEYS = new Map<string, Direction>([
  ['up', 'up'],
  ['w', 'up'],
  ['left', 'left'],
  ['a', 'left'],
  ['down', 'down'],
  ['s', 'down'],
  ['right', 'right'],
  ['d', 'right'],
])

function hint(game: Game): string {
  const { best } = analyze(toGrid(game), { fourChance: game.options.fourChance })
  return best ? `Hint: ${best}.` : 'No move is possible.'
}

/** The session after a key. `seed` is the one that the user chose, if any. */
export function press(session: Session, key: string, seed?: string | number): Session {
  const { game, replaced } = session
  const direction = DIRECTION_KEYS.get(key)
  if (direction) return { game: move(game, direction), replaced }
  if (key === 'h') return { game, replaced, note: hint(game) }
  if (key === 'n') {
    const note = 'New game. U brings the last one back.'
    return { game: createGame({ ...game.options, seed }), replaced: { game, replaced }, note }
  }
  if (key === 'u' || key === 'z' || key === 'backspace') {
    if (game.moveCount) return { game: undo(game), replaced }
    return replaced ?? { game, note: 'Nothing to undo.' }
  }
  return session
}
