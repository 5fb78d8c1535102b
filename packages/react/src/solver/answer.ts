import { analyze, reviewMove } from '@2048/core/solver'
import type { Answer, Question, Reply, Request, Verdict } from './protocol'

function answer(question: Question, sliceMs: number): Answer {
  if ('grid' in question) return analyze(question.grid, question).best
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
