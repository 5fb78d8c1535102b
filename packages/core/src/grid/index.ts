export type { Result } from '../errors'
export {
  addRandomTile,
  addTile,
  blankGrid,
  combineLeft,
  emptyCells,
  flipRows,
  mergeLeft,
  moveGrid,
  rotateLeft,
  rotateRight,
  sameGrid,
  slideLeft,
  transpose,
} from './steps'
export type { Cell, Direction, Grid } from './types'
export { validateGrid } from './validate'
