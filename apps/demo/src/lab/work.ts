import type { Direction } from '@2048/core/grid'
import { fromText, type Draft } from './draft'
import { FIRST_DRAW, type StepInputs, type StepName } from './steps'

/** Boards that each show one thing about a move. */
export const EXAMPLES: Record<string, string> = {
  'Many merges': '2 0 2  4\n0 4 4  8\n2 0 0  8\n0 4 0 16',
  'Merging once': '8 8 16 0\n2 2  2 2\n2 2  2 0\n4 0  0 4',
  'A rectangle': '2 2 0 4 4\n0 8 0 8 2\n2 0 0 4 2',
  'Nearly won': '   0    0  2 4\n   0    2  8 2\n   4   16 32 8\n1024 1024 64 4',
  'No move left': '2 4 2\n4 2 4\n2 4 2',
}

/** All that a visitor has set in the lab. */
export interface Work extends StepInputs {
  draft: Draft
  /** The whole move's direction, its stage on show, and the draw for its new tile. */
  move: Direction
  stage: number
  spawn: number
  step: StepName
  /** What went wrong with the address or a file. The board is not at fault. */
  mishap?: string
}

export const FIRST_WORK: Work = {
  draft: fromText(Object.values(EXAMPLES)[0]!),
  move: 'up',
  stage: 0,
  spawn: FIRST_DRAW,
  step: 'slideLeft',
  direction: 'up',
  offset: '0',
  value: '2',
  draw: FIRST_DRAW,
}
