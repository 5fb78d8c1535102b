import type { Direction } from '@2048/core'

/** The strings of `@2048/react/solver`. A `tile` argument is what the `tile` label gave. */
export interface CoachLabels {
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

  /** The headline of a review. `percent` is a whole number from 0 to 100. */
  accuracy: (percent: number) => string
  /** The heading of a grade's count. */
  grade: (grade: 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder') => string
  /** The caption of the chart. */
  chart: string
  /** Why a move was bad: the new tile may leave no move. `percent` is from 1 to 100. */
  risksEnd: (played: Direction, percent: number) => string
  /** Why a move was bad: even the safest play may have no move left after two more. */
  risksEndSoon: (played: Direction, percent: number) => string
  /** Why a move was bad: the largest tile leaves its corner. */
  leavesCorner: (played: Direction, tile: string) => string
  /** Why a move was bad: the better move puts the largest tile in a corner. */
  missesCorner: (played: Direction, tile: string) => string
  /** Why a move was bad: it leaves a large tile away from every edge. */
  leavesEdge: (played: Direction, tile: string) => string
  /** Why a move was bad: the new tile may leave only moves that take the largest tile from its corner. */
  forcesOut: (played: Direction, tile: string, percent: number) => string
  /** Why a move was bad: the better move locks the row or column of the largest tile. */
  loosensLine: (played: Direction, tile: string) => string
  /** Why a move was bad: these tiles, largest first, do not each touch the next. */
  breaksChain: (played: Direction, tiles: string[]) => string
  /** Why a move was bad: a small tile is shut in by much larger ones. */
  trapsTile: (played: Direction, tile: string) => string
  /** Why a move was bad: the better move lines up two tiles for the next move to merge. */
  missesPair: (played: Direction, tile: string, other: string) => string
  /** Why a move was bad: no two of the tiles that it leaves can merge. */
  leavesNoPair: (played: Direction) => string
  /** Why a move was bad: two tiles that could have merged no longer can. `other` defaults to `tile`. */
  partsPair: (played: Direction, tile: string, other?: string) => string
  /** Why a move was bad: after the new tile, it leaves `left` empty cells, from 0, and the better move `instead`. */
  crowds: (played: Direction, left: number, instead: number) => string
  /** Why a move was bad, when none of those is true. `percent` is its `loss`, from 1 to 100. */
  ratedLower: (played: Direction, percent: number) => string
  /** Shown and spoken with a hint, and shown in a review, of a game that has a `moveLimit`. */
  ignoresLimit: string
  /** The button that goes back to a turning point. Unlike `tryAgain`, it starts no new game. */
  retry: string
  /** The task at a turning point. `move` counts from 1. */
  findBetter: (move: number, played: Direction) => string
  /** The button that shows a turning point's better move, and the reason. */
  showAnswer: string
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

/** The solver's strings that a host replaces. */
export type SolverLabels = Partial<CoachLabels>
