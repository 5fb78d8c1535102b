export type { AllLabels, GameLabels, Locale } from './all'
export type { Labels, MoveSummary, SolverLabels } from './classic'
export type { CoachLabels } from './coach'
export { resolveLabels } from './resolve'
