// The questions that a page asks, and the search that answers them. Games are replayed in the page
// and only searched in the worker, which would otherwise need a second copy of the engine.
import type { Direction, Grid } from '@2048/core'
import { analyze, reviewMove, type AnalyzeOptions, type MoveReview } from '@2048/core/solver'
import { judge } from '@2048/core/solver/internal'

/** Asks for the best move. */
export interface MoveQuestion extends AnalyzeOptions {
  grid: Grid
}

/** Asks for every legal move, best first. */
export interface RatingQuestion extends AnalyzeOptions {
  rate: Grid
}

/** Asks for verdicts on the first few `slides`: as many as fit in a slice, and at least one. */
export interface ReviewQuestion extends AnalyzeOptions {
  slides: { grid: Grid; played: Direction }[]
}

export type Verdict = Pick<MoveReview, 'best' | 'loss'>

export interface RatedMove extends Pick<MoveReview, 'loss'> {
  direction: Direction
}

export type Question = MoveQuestion | RatingQuestion | ReviewQuestion
export type Answer = Direction | null | RatedMove[] | Verdict[]

export interface Request {
  id: number
  question: Question
}

export type Reply = { id: number } & ({ answer: Answer } | { error: Error })

function rateMoves(question: RatingQuestion): RatedMove[] {
  const analysis = analyze(question.rate, question)
  return analysis.moves.map(({ direction }) => ({
    direction,
    loss: judge(analysis, direction).loss,
  }))
}

function answer(question: Question, sliceMs: number): Answer {
  if ('grid' in question) return analyze(question.grid, question).best
  if ('rate' in question) return rateMoves(question)
  const verdicts: Verdict[] = []
  const end = performance.now() + sliceMs
  for (const { grid, played } of question.slides) {
    verdicts.push(reviewMove(grid, played, question))
    if (performance.now() >= end) break
  }
  return verdicts
}

/** Works for about `sliceMs` at most, and never throws. */
export function replyTo({ id, question }: Request, sliceMs: number): Reply {
  try {
    return { id, answer: answer(question, sliceMs) }
  } catch (error) {
    return { id, error: error as Error }
  }
}
