// `@2048/core/solver/internal`: as `@2048/core/internal`, but for code that already has the solver.
export { judge } from './review'
