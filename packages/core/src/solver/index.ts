export { analyze } from './analyze'
export { reviewGame } from './review-game'
export { turningPoints } from './turning-points'
export type { Analysis, AnalyzeOptions, Effort, MoveReview } from './types'
