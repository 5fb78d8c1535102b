import { formatGrid, type GameOptions } from '@2048/core'
import {
  addRandomTile,
  addTile,
  combineLeft,
  emptyCells,
  flipRows,
  mergeLeft,
  moveGrid,
  rotateLeft,
  rotateRight,
  slideLeft,
  transpose,
  type Grid,
} from '@2048/core/grid'
import { createHash } from 'node:crypto'
import { alignColumns } from './board'
import { InputError, readDirection, readWholeNumber } from './input'

/** The board after a step, and what to print. */
interface Outcome {
  readonly grid: Grid
  readonly text: string
}

interface Step {
  readonly name: string
  readonly parameters?: readonly string[]
  readonly about: string
  readonly apply: (grid: Grid, args: string[], options: GameOptions) => Outcome
}

function shown(grid: Grid): Outcome {
  return { grid, text: formatGrid(grid) }
}

function plain(name: string, about: string, step: (grid: Grid) => Grid): Step {
  return { name, about, apply: (grid) => shown(step(grid)) }
}

function markEmpty(grid: Grid): Outcome {
  const cells = grid.map((row) => row.map(String))
  for (const { row, column } of emptyCells(grid)) cells[row]![column] = '**'
  return { grid, text: alignColumns(cells) }
}

/** With a seed, the same board always gets the same tile. */
function randomFor(grid: Grid, seed: GameOptions['seed']): () => number {
  if (seed === undefined) return Math.random
  let draws = 0
  return () =>
    createHash('sha256')
      .update(JSON.stringify([seed, grid, draws++]))
      .digest()
      .readUInt32BE() /
    2 ** 32
}

const STEPS: readonly Step[] = [
  { name: 'empty-cells', about: 'mark the open cells with **', apply: markEmpty },
  {
    name: 'add-tile',
    parameters: ['OFFSET', 'VALUE'],
    about: 'fill an open cell, counted from 0',
    apply: (grid, [offset, value]) =>
      shown(addTile(grid, readWholeNumber('OFFSET', offset!), readWholeNumber('VALUE', value!))),
  },
  {
    name: 'add-random-tile',
    about: 'put a 2 or a 4 on a random open cell',
    apply: (grid, _, { seed, fourChance }) =>
      shown(addRandomTile(grid, randomFor(grid, seed), fourChance)),
  },
  plain('slide-left', 'slide without merging', slideLeft),
  plain('merge-left', 'merge without sliding', mergeLeft),
  plain('combine-left', 'slide, merge, slide', combineLeft),
  plain('transpose', 'turn rows into columns', transpose),
  plain('flip-rows', 'reverse each row', flipRows),
  plain('rotate-right', 'turn a quarter clockwise', rotateRight),
  plain('rotate-left', 'turn a quarter counter-clockwise', rotateLeft),
  {
    name: 'move',
    parameters: ['DIRECTION'],
    about: 'up, down, left or right, with no new tile',
    apply: (before, [direction]) => {
      const { grid, gained } = moveGrid(before, readDirection(direction!))
      // As a comment, so that the output is still a board file.
      return { grid, text: `${formatGrid(grid)}\n# ${gained} points` }
    },
  },
]

function usageOf({ name, parameters = [] }: Step): string {
  return [name, ...parameters].join(' ')
}

export function listSteps(): string {
  return STEPS.map(
    (step, index) => `${`${index + 1}`.padStart(4)}  ${usageOf(step).padEnd(23)}${step.about}`,
  ).join('\n')
}

/** A step by its number, its name, or the name of its function in `@2048/core/grid`. */
export function findStep(name: string): Step {
  const simplify = (text: string): string => text.toLowerCase().replace(/[-_]|grid$/g, '')
  const step = STEPS.find(
    (step, index) => simplify(step.name) === simplify(name) || name === `${index + 1}`,
  )
  if (step) return step
  throw new InputError(`"${name}" is not a step. Use ${STEPS.map((step) => step.name).join(', ')}.`)
}

export function applyStep(step: Step, grid: Grid, args: string[], options: GameOptions): Outcome {
  if (args.length !== (step.parameters?.length ?? 0)) {
    throw new InputError(`Write this step as "${usageOf(step)}" (${step.about}).`)
  }
  return step.apply(grid, args, options)
}
