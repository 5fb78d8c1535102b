import type { Direction, Grid } from '@2048/core'
import { analyze, type Analysis, type AnalyzeOptions } from '@2048/core/solver'

/** Asks for the best move. */
export interface MoveQuestion extends AnalyzeOptions {
  grid: Grid
}

/** Asks for the analyses of the first few `grids`: as many as fit in a slice, and at least one. */
export interface ReviewQuestion extends AnalyzeOptions {
  grids: Grid[]
}

export type Question = MoveQuestion | ReviewQuestion
export type Answer = Direction | null | Analysis[]

/** Every question gets one short answer, so an asker stops the work by asking no more. */
export function answer(question: Question, sliceMs: number): Answer {
  if ('grid' in question) return analyze(question.grid, question).best
  const analyses: Analysis[] = []
  const end = performance.now() + sliceMs
  for (const grid of question.grids) {
    analyses.push(analyze(grid, question))
    if (performance.now() >= end) break
  }
  return analyses
}
