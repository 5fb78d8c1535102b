import type { Direction } from '@2048/core'

/** The strings of `@2048/react/solver`. They go in the same `labels` prop. */
export interface SolverLabels {
  /** The hint button. */
  hint: string
  /** Spoken when a hint arrives. */
  hinted: (direction: Direction) => string
  /** The autoplay button at rest. */
  autoplay: string
  /** The autoplay button while it plays. */
  stopAutoplay: string
  /** The name of the speed menu. */
  speed: string
  /** One choice of the speed menu. `Infinity` is flat out. */
  speedChoice: (movesPerSecond: number) => string
  /** The review button, and the name of its progress bar. */
  review: string
  /** The review button while it works. */
  stopReview: string
  /** The outcome of a review. */
  reviewed: (agreed: number, moves: number) => string
  /** One turning point. `move` counts from 1. */
  turningPoint: (move: number, played: Direction, best: Direction) => string
}
