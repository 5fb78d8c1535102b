import type { Direction } from '@2048/core'

/** The strings of a review's findings. A `tile` argument is what the `tile` label gave. */
export interface CoachLabels {
  /** The headline of a review. `percent` is a whole number from 0 to 100. */
  accuracy: (percent: number) => string
  /** The heading of a grade's count. */
  grade: (grade: 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder') => string
  /** The caption of the chart. */
  chart: string
  /** Why a move was bad: the new tile may leave no move. `percent` is from 1 to 100. */
  risksEnd: (played: Direction, percent: number) => string
  /** Why a move was bad: the largest tile leaves its corner. */
  leavesCorner: (played: Direction, tile: string) => string
  /** Why a move was bad: two tiles that could have merged no longer can. `other` defaults to `tile`. */
  partsPair: (played: Direction, tile: string, other?: string) => string
  /** Why a move was bad: it leaves `left` empty cells, from 0, and the better move `instead`. */
  crowds: (played: Direction, left: number, instead: number) => string
  /** Why a move was bad, when none of those is true. `percent` is its `loss`, from 1 to 100. */
  ratedLower: (played: Direction, percent: number) => string
  /** Shown and spoken with a hint, and shown in a review, of a game that has a `moveLimit`. */
  ignoresLimit: string
  /** The button that goes back to a turning point. Unlike `tryAgain`, it starts no new game. */
  retry: string
  /** The task at a turning point. `move` counts from 1. */
  findBetter: (move: number, played: Direction) => string
  /** The verdict on a move that is about as good as the solver's. */
  goodTry: (direction: Direction) => string
  /** The verdict on any other. */
  badTry: (direction: Direction) => string
  /** The button that goes on to the next turning point. */
  nextMistake: string
  /** The button that ends the second tries. */
  close: string
  /** Shown and spoken when a hint, autoplay or a review gets no answer. */
  solverFailed: string
}
