import type { Cell, Direction, Grid } from '@2048/core/grid'
import * as rules from '@2048/core/grid'
import { counted } from '../site/format'

export const DIRECTIONS: Direction[] = ['left', 'up', 'down', 'right']

/** A draw is a whole number below this, so that an address can hold it. */
export const DRAWS = 1_000_000

/** The draw of an address that names none. */
export const FIRST_DRAW = 618_500

export function freshDraw(): number {
  return Math.floor(Math.random() * DRAWS)
}

/** A random source that gives the same two numbers on every render: the cell's, then the value's. */
export function randomOf(draw: number): () => number {
  const numbers = [draw / DRAWS, (draw % 1000) / 1000]
  return () => numbers.shift()!
}

export interface StepInputs {
  direction: Direction
  /** As typed, like `value`. */
  offset: string
  value: string
  draw: number
}

export interface Outcome {
  grid: Grid
  /** The call's arguments, if they are more than the grid. */
  call?: string
  /** What else the call returned. */
  note?: string
  marked?: Cell[]
}

interface Step {
  about: string
  takes?: (keyof StepInputs)[]
  /** Throws on a bad input. */
  run: (grid: Grid, inputs: StepInputs) => Outcome
}

export type StepName = keyof typeof rules

/** Text that is no number goes to the function as it is, whose error then quotes it. */
function argument(text: string): number {
  return (/^\s*-?\d+(\.\d+)?\s*$/.test(text) ? Number(text) : text) as number
}

const plain = (about: string, step: (grid: Grid) => Grid): Step => ({
  about,
  run: (grid) => ({ grid: step(grid) }),
})

/** Every function of `@2048/core/grid`: the type refuses a list that leaves one out. */
export const STEPS: Record<StepName, Step> = {
  slideLeft: plain('Tiles slide to the left wall. Nothing merges.', rules.slideLeft),
  mergeLeft: plain('Equal neighbours merge into the left one. Nothing slides.', rules.mergeLeft),
  combineLeft: plain('Slide, merge, slide: a whole move to the left.', rules.combineLeft),
  moveGrid: {
    about: 'Rotate, combine left, rotate back. No tile spawns.',
    takes: ['direction'],
    run(before, { direction }) {
      const { grid, gained } = rules.moveGrid(before, direction)
      return { grid, call: `grid, '${direction}'`, note: `It scores ${counted(gained, 'point')}.` }
    },
  },
  transpose: plain('Rows become columns.', rules.transpose),
  flipRows: plain('Each row is reversed.', rules.flipRows),
  rotateRight: plain('A quarter turn clockwise: transpose, then flip.', rules.rotateRight),
  rotateLeft: plain('A quarter turn counter-clockwise: flip, then transpose.', rules.rotateLeft),
  emptyCells: {
    about: 'Lists the empty cells, row by row. Each is marked with its offset.',
    run(grid) {
      const marked = rules.emptyCells(grid)
      return { grid, marked, note: `It finds ${counted(marked.length, 'cell')}.` }
    },
  },
  addTile: {
    about: 'Puts a tile on the empty cell at an offset, counted from 0.',
    takes: ['offset', 'value'],
    run: (grid, { offset, value }) => ({
      grid: rules.addTile(grid, argument(offset), argument(value)),
      call: `grid, ${argument(offset)}, ${argument(value)}`,
    }),
  },
  addRandomTile: {
    about: 'Puts a 2, or one time in ten a 4, on a random empty cell.',
    takes: ['draw'],
    run: (grid, { draw }) => ({ grid: rules.addRandomTile(grid, randomOf(draw)) }),
  },
  blankGrid: {
    about: 'A board of this shape, all zeros.',
    run: ({ length, 0: top }) => ({
      grid: rules.blankGrid(length, top!.length),
      call: `${length}, ${top!.length}`,
    }),
  },
  validateGrid: {
    about: 'Checks that the rows are equally long, and each cell 0 or a power of two.',
    run: (grid) => ({ grid, note: `Its result has ok: ${rules.validateGrid(grid).ok}.` }),
  },
  sameGrid: {
    about: 'Compares two boards. A move that leaves the board the same is no move.',
    takes: ['direction'],
    run(before, { direction }) {
      const { grid } = rules.moveGrid(before, direction)
      const call = `grid, moveGrid(grid, '${direction}').grid`
      return { grid, call, note: `It returns ${rules.sameGrid(before, grid)}.` }
    },
  },
}

export const STEP_NAMES = Object.keys(STEPS) as StepName[]
