import type { Direction } from '@2048/core/grid'
import { fromText, type Draft } from './draft'
import { FIRST_DRAW } from './draws'
import { EXAMPLES } from './examples'
import type { StepInputs, StepName } from './steps'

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
