// A challenge as the library stores it, and its verdict. docs/reference/library.md specifies it.
import { serialize, type Game } from '@2048/react/core'
import { counted } from '../site/format'
import { furthestCopies } from './copies'
import { fingerprint, shapeOf, type Shape } from './entry'
import { dailyDayOf, dealOf } from './modes'

/** One player's game in a challenge, as it stood when it was sent. */
export interface Attempt {
  code: string
  /** Whether this player played it. */
  mine: boolean
  /** When it was sent or arrived. For the player's own answer, when it was begun. */
  at: number
  score: number
  moves: number
  over: boolean
}

export interface Challenge extends Shape {
  /** The deal, a colon, and the fingerprint of the code that was sent. */
  id: string
  /** A daily's date. */
  day?: string
  /** It never changes, however the sender plays on. */
  sent: Attempt
  /** The earliest first. At most one is the player's own. */
  answers: Attempt[]
}

export function attemptOf(game: Game, mine: boolean, at: number): Attempt {
  const { score, moveCount: moves, over } = game
  return { code: serialize(game), mine, at, score, moves, over }
}

/** A challenge that has no answer yet. */
export function challengeOf(game: Game, mine: boolean, at: number): Challenge {
  const sent = attemptOf(game, mine, at)
  const id = `${dealOf(game.options)}:${fingerprint(sent.code)}`
  return { id, ...shapeOf(game), day: dailyDayOf(game), sent, answers: [] }
}

/** An answer that went on takes the place of what it was. The player's first result stands. */
export function withAnswers(challenge: Challenge, added: Attempt[]): Challenge {
  const all = [...challenge.answers, ...added]
  // Playing one's own challenge answers nobody.
  const own = challenge.sent.mine ? [] : all.filter(({ mine }) => mine)
  const latest = own.at(-1)
  const standing = own.find(({ over, at }) => over && at <= latest!.at) ?? latest
  const friends = furthestCopies(
    all.filter(({ mine }) => !mine),
    (staying) => staying,
  )
  const answers = standing ? [standing, ...friends] : friends
  return { ...challenge, answers: answers.sort((a, b) => a.at - b.at) }
}

export interface Verdict {
  outcome: 'playing' | 'draw' | 'sender' | 'answerer'
  /** By how many points the one who is ahead leads. */
  lead: number
}

/** It follows from the two codes alone, so both players get the same. */
export function verdictOf(
  sent: Pick<Attempt, 'score'>,
  answer: Pick<Attempt, 'score' | 'over'>,
): Verdict {
  const lead = Math.abs(answer.score - sent.score)
  if (!answer.over) return { outcome: 'playing', lead }
  if (lead === 0) return { outcome: 'draw', lead }
  return { outcome: answer.score > sent.score ? 'answerer' : 'sender', lead }
}

/** The verdict as this player is told it, who may be either of the two or neither. */
export function verdictText(
  sent: Pick<Attempt, 'score' | 'mine'>,
  answer: Pick<Attempt, 'score' | 'over' | 'mine'>,
): string {
  const { outcome, lead } = verdictOf(sent, answer)
  if (outcome === 'playing') return `${answer.mine ? 'You are' : 'Your friend is'} still playing.`
  if (outcome === 'draw') return 'It is a draw.'
  const margin = `by ${counted(lead, 'point')}.`
  if ((outcome === 'sender' ? sent : answer).mine) return `You win ${margin}`
  if (sent.mine || answer.mine) return `Your friend wins ${margin}`
  return `${outcome === 'sender' ? 'The challenger' : 'The answer'} wins ${margin}`
}
