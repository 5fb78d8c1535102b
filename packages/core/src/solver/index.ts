export { analyze } from './analyze'
export { accuracy, gradeMove, turningPoints } from './grades'
export { reviewGame, reviewMove } from './review'
export type { Analysis, AnalyzeOptions, Effort, MoveReview } from './types'
