import type { Direction, Game, Grid } from '@2048/core'
import { analyze, reviewGame, type Effort, type MoveReview } from '@2048/core/solver'

export interface MoveQuestion {
  grid: Grid
  fourChance: number
  effort?: Effort
}

/** Asks for the next stretch of a review. `game` starts it, under the asker's name. */
export interface ReviewQuestion {
  asker: string
  game?: Game
  effort?: Effort
}

export type Question = MoveQuestion | ReviewQuestion
export type Answer = Direction | null | MoveReview[]

/** Every question gets one short answer, so an asker stops the work by asking no more. */
export function createAnswerer(sliceMs: number): (question: Question) => Answer {
  const running = new Map<string, Iterator<MoveReview>>()
  return (question) => {
    if ('grid' in question) {
      const { grid, ...options } = question
      return analyze(grid, options).best
    }
    const { asker, game, effort } = question
    if (game) running.set(asker, reviewGame(game, { effort })[Symbol.iterator]())
    const reviews: MoveReview[] = []
    const end = performance.now() + sliceMs
    do {
      const next = running.get(asker)?.next()
      if (!next || next.done) break
      reviews.push(next.value)
    } while (performance.now() < end)
    return reviews
  }
}
