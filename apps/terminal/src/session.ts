import { applyAction, createGame, move, toGrid, undo, type Direction, type Game } from '@2048/core'
import { analyze } from '@2048/core/solver'
import { inForce, moveCursor, obstacleTo, pick, type Picking } from './power-ups'

/** The state of interactive play. */
export interface Session {
  readonly game: Game
  /** The session that New game replaced, which undo brings back. */
  readonly replaced?: Session
  readonly picking?: Picking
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

const UNDO_KEYS = ['u', 'z', 'backspace']
const PICK_KEYS = ['return', 'enter', 'space']

function hint(game: Game): string {
  const best = !game.over && analyze(toGrid(game), game.options).best
  return best ? `Hint: ${best}.` : 'No move is possible.'
}

function pressWhilePicking(session: Session, picking: Picking, key: string): Session {
  const { game, replaced } = session
  const direction = DIRECTION_KEYS.get(key)
  if (direction) return { game, replaced, picking: moveCursor(picking, direction, game) }
  if (key === 'escape' || key === picking.powerUp.key || UNDO_KEYS.includes(key))
    return { game, replaced }
  if (!PICK_KEYS.includes(key)) return session
  const picked = pick(picking, game)
  return 'action' in picked
    ? { game: applyAction(game, picked.action), replaced }
    : { game, replaced, ...picked }
}

/** The session after a key. `seed` is the one that the user chose, if any. */
export function press(session: Session, key: string, seed?: string | number): Session {
  if (session.picking) return pressWhilePicking(session, session.picking, key)
  const { game, replaced } = session
  const direction = DIRECTION_KEYS.get(key)
  if (direction) return { game: move(game, direction), replaced }
  if (key === 'h') return { game, replaced, note: hint(game) }
  if (key === 'n') {
    const note = 'New game. U brings the last one back.'
    return { game: createGame({ ...game.options, seed }), replaced: { game, replaced }, note }
  }
  if (UNDO_KEYS.includes(key)) {
    const undone = undo(game)
    if (undone !== game) return { game: undone, replaced }
    return replaced ?? { game, note: 'Nothing to undo.' }
  }
  const powerUp = inForce(game).find((each) => each.key === key)
  if (!powerUp) return session
  const note = obstacleTo(game, powerUp)
  return note
    ? { game, replaced, note }
    : { game, replaced, picking: { powerUp, cursor: game.tiles[0]! } }
}
