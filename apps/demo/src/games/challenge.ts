// A challenge as the library stores it, and its verdict. docs/internals/site.md specifies it.
import { serialize, type Game } from '@2048/react/core'
import { counted } from '../site/format'
import { furthestCopies } from './copies'
import { fingerprint, hasEnded, shapeOf, type Shape } from './entry'
import { dailyDayOf, dealOf } from './modes'

/** What a challenge says of itself, besides its code. */
export interface Sending {
  /** The id of the browser that sent it. Absent for a replay, and for an earlier release's. */
  by?: string
  /** Whether it is played against the clock. */
  timed?: boolean
  /** Whether autoplay moved in it. */
  autoplay?: boolean
}

/** The game that a link challenges the player to beat. */
export interface SentGame extends Sending {
  game: Game
  /** Whether the player took it from a replay, so that nobody sent it. */
  isReplay?: boolean
}

/** One player's game in a challenge, as it stood when it was sent. */
export interface Attempt {
  code: string
  /** Whether this player played it. */
  mine: boolean
  /** When it was sent or arrived. For the player's own answer, when it was begun. */
  at: number
  score: number
  moves: number
  /** Whether its score is final. */
  over: boolean
}

type Origin = Pick<Attempt, 'mine' | 'at'>

export interface Challenge extends Shape {
  /** The deal, the fingerprint of the code that was sent, and its sender. */
  id: string
  /** A daily's date. */
  day?: string
  /** It never changes, however the sender plays on. */
  sent: Attempt & Sending
  /** The earliest first. At most one is the player's own. */
  answers: Attempt[]
}

export function attemptOf(game: Game, origin: Origin): Attempt {
  const { score, moveCount: moves } = game
  return { ...origin, code: serialize(game), score, moves, over: hasEnded(game) }
}

/** A challenge that has no answer yet. */
export function challengeOf(game: Game, origin: Origin & Sending): Challenge {
  const sent = attemptOf(game, origin)
  const id = [dealOf(game.options), fingerprint(sent.code), origin.by].filter(Boolean).join(':')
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

/** Both players get the same. An answer has no undo, so it has won as soon as it is ahead. */
export function verdictOf(
  sent: Pick<Attempt, 'score'>,
  answer: Pick<Attempt, 'score' | 'over'>,
): Verdict {
  const lead = Math.abs(answer.score - sent.score)
  if (answer.score > sent.score) return { outcome: 'answerer', lead }
  if (!answer.over) return { outcome: 'playing', lead }
  return { outcome: lead ? 'sender' : 'draw', lead }
}

type Side = Pick<Attempt, 'score' | 'mine'>

/** The two games by the names of their players, this player's first. A device may know neither. */
function sidesOf(sent: Side, answer?: Side): Record<string, Side | undefined> {
  if (sent.mine) return { You: sent, Friend: answer }
  return !answer || answer.mine
    ? { You: answer, Friend: sent }
    : { Challenger: sent, Answer: answer }
}

/** The two scores by the names of their players, and the name of the one who has won. */
export function scoresOf(
  sent: Side,
  answer?: Side & Pick<Attempt, 'over'>,
): { figures: Record<string, number | undefined>; winner?: string } {
  const outcome = answer && verdictOf(sent, answer).outcome
  const winner = outcome === 'sender' ? sent : outcome === 'answerer' && answer
  const sides = Object.entries(sidesOf(sent, answer))
  return {
    figures: Object.fromEntries(sides.map(([name, side]) => [name, side?.score])),
    winner: sides.find(([, side]) => side === winner)?.[0],
  }
}

/** The verdict as this player is told it, who may be either of the two or neither. */
export function verdictText(sent: Side, answer: Side & Pick<Attempt, 'over'>): string {
  const { outcome, lead } = verdictOf(sent, answer)
  if (outcome === 'playing') return `${answer.mine ? 'You are' : 'Your friend is'} still playing.`
  if (outcome === 'draw') return 'It is a draw.'
  const margin = `by ${counted(lead, 'point')}${answer.over ? '' : ' so far'}.`
  if ((outcome === 'sender' ? sent : answer).mine) return `You win ${margin}`
  if (sent.mine || answer.mine) return `Your friend wins ${margin}`
  return `${outcome === 'sender' ? 'The challenger' : 'The answer'} wins ${margin}`
}
