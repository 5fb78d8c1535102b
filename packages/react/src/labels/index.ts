export type { AllLabels, GameLabels, Locale } from './all'
export type { Labels, MoveSummary, SolverLabels } from './classic'
export { resolveLabels } from './resolve'
