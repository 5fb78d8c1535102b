// A round's game as it is stored, and the playing of new turns on it. It reaches into the engine,
// because `deserialize` would replay the whole game for every few turns.
import { endGame, Game2048Error, type Game } from '@2048/core'
import {
  historyOf,
  internalOf,
  readCode,
  replay,
  rescuesOf,
  splitTurns,
  SUPPLIED_SLIDES,
  writeCode,
  type Turns,
} from '@2048/core/internal'
import type { RoundRow } from './database/tables'
import { MAX_TURNS } from './limits'
import { Refusal } from './refusal'

type Recorded = Pick<RoundRow, 'code' | 'turns'>

/** The options and every turn of a round. None of the turns is played. */
export function recordingOf({ code, turns }: Recorded): Turns & Pick<Game, 'options'> {
  const read = readCode(code, { maxMoves: MAX_TURNS, expected: undefined })
  if (!read.ok) throw new Error(`A stored code is damaged: ${read.error.message}`)
  return { ...read.value, history: read.value.history + turns }
}

/** The round's whole code. `ended` adds an ending. */
export function codeOf(round: Recorded, ended: boolean = false): string {
  return round.turns || ended ? writeCode({ ...recordingOf(round), ended }) : round.code
}

/** The game at a stored position. It has no past to undo or serialize. */
export function gameAt(position: string, options: Game['options']): Game {
  const stored = JSON.parse(position) as Game
  // The first release stored the history in the position too.
  return { ...stored, options, internal: { ...internalOf(stored), moves: '', checkpoints: [] } }
}

/** Whether a slide can be played, at once or after a power-up. */
function canGoOn(game: Game): boolean {
  return game.moveCount < MAX_TURNS && (!game.over || rescuesOf(game).length > 0)
}

/** The columns that follow from a round's position. */
export function columnsOf(
  game: Game,
): Pick<RoundRow, 'game' | 'ended' | 'score' | 'top_tile' | 'moves'> {
  const internal = { ...internalOf(game), moves: undefined, checkpoints: undefined }
  return {
    game: JSON.stringify({ ...game, options: undefined, internal }),
    ended: canGoOn(game) ? 0 : 1,
    score: game.score,
    top_tile: Math.max(0, ...game.tiles.map(({ value }) => value)),
    moves: game.moveCount,
  }
}

/**
 * Plays turns that the round lacks, on a game from `gameAt`. A slide beyond the supplied tiles is
 * refused unplayed, since whether it is legal would tell of a tile that the player has not been given.
 */
export function playOn(game: Game, { history, ended }: Turns): Game {
  const turns = splitTurns(history).slice(0, MAX_TURNS - game.moveCount)
  if (turns.filter((turn) => turn.length === 1).length > SUPPLIED_SLIDES) {
    throw new Refusal('too-large', `A request can have ${SUPPLIED_SLIDES} new slides at most.`)
  }
  try {
    const next = replay(game, history, MAX_TURNS)
    if (historyOf(next) === turns.join('')) return ended ? endGame(next) : next
  } catch (error) {
    // The engine throws for a cell that is off the board.
    if (!(error instanceof Game2048Error && error.code === 'out-of-range')) throw error
  }
  throw new Refusal('invalid-turns', 'A turn is against the rules.')
}
