// What passes between the page and the worker. Games are replayed in the page and only searched in
// the worker, which would otherwise need a second copy of the engine.
import type { Direction, Grid } from '@2048/core'
import type { AnalyzeOptions, MoveReview } from '@2048/core/solver'

/** Asks for the best move. */
export interface MoveQuestion extends AnalyzeOptions {
  grid: Grid
}

/** Asks for verdicts on the first few `slides`: as many as fit in a slice, and at least one. */
export interface ReviewQuestion extends AnalyzeOptions {
  slides: { grid: Grid; played: Direction }[]
}

export type Verdict = Pick<MoveReview, 'best' | 'loss'>

export type Question = MoveQuestion | ReviewQuestion
export type Answer = Direction | null | Verdict[]

export interface Request {
  id: number
  question: Question
}

export type Reply = { id: number } & ({ answer: Answer } | { error: Error })
