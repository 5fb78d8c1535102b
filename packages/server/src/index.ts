export { createContest } from './contest'
export type { Contest, ContestOptions, Player, Score } from './types'
