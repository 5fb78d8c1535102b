import {
  addRandomTile,
  mergeLeft,
  moveGrid,
  rotateLeft,
  rotateRight,
  sameGrid,
  slideLeft,
  type Direction,
  type Grid,
} from '@2048/core/grid'
import { counted } from '../site/format'

export const STAGE_NAMES = [
  'Start',
  'Rotate',
  'Slide',
  'Merge',
  'Slide again',
  'Rotate back',
  'Spawn',
]

export interface Stage {
  about: string
  grid: Grid
  /** How it follows from the stage before. A number is quarter turns clockwise. */
  change?: number | 'slide' | 'merge' | 'spawn'
}

/** The quarter turns clockwise that make each direction point left. */
const TURNS: Record<Direction, number> = { left: 0, down: 1, right: 2, up: -1 }

function turn(grid: Grid, quarters: number): Grid {
  if (quarters === 0) return grid
  if (quarters === -1) return rotateLeft(grid)
  return quarters === 1 ? rotateRight(grid) : rotateRight(rotateRight(grid))
}

/** One for each of `STAGE_NAMES`. */
export function stagesOf(start: Grid, direction: Direction, random: () => number): Stage[] {
  const quarters = TURNS[direction]
  const turned = turn(start, quarters)
  const slid = slideLeft(turned)
  const merged = mergeLeft(slid)
  const packed = slideLeft(merged)
  const back = turn(packed, -quarters)
  const { gained } = moveGrid(start, direction)
  const moved = !sameGrid(start, back)

  return [
    { about: `The board before a move ${direction}.`, grid: start },
    {
      about: quarters
        ? `The rules only know left, so the board turns until ${direction} points left.`
        : 'The rules only know left, and this move goes left already.',
      grid: turned,
      change: quarters,
    },
    { about: 'Every tile slides to the left wall.', grid: slid, change: 'slide' },
    {
      about: gained
        ? `Equal neighbours merge, nearest the wall first. That scores ${counted(gained, 'point')}.`
        : 'No two neighbours in a row are equal, so nothing merges.',
      grid: merged,
      change: 'merge',
    },
    {
      about: gained ? 'The gaps that the merges left are closed.' : 'There is no gap to close.',
      grid: packed,
      change: 'slide',
    },
    {
      about: quarters ? 'The board turns back to how it stood.' : 'There is no turn to undo.',
      grid: back,
      change: -quarters,
    },
    {
      about: moved
        ? 'The board changed, so a new tile appears on a random empty cell.'
        : 'Nothing changed, so this is no move and no tile appears.',
      grid: moved ? addRandomTile(back, random) : back,
      change: 'spawn',
    },
  ]
}
