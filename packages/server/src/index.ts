export type { Field, FieldValues } from '@2048/core/internal'
export { createContest } from './contest'
export type { Contest, ContestOptions, Player, RoundResult, Score } from './types'
