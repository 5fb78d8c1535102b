import type { Grid } from '@2048/core/grid'
import { animate } from 'framer-motion/dom/mini'
import type { Stage } from './stages'

const TIMING = { duration: 0.6, ease: 'easeInOut' } as const

/** Whether the system, or the site's own setting, asks for no animation. */
function prefersStill(): boolean {
  const isOff = document.documentElement.dataset.speed === 'off'
  return isOff || matchMedia('(prefers-reduced-motion: reduce)').matches
}

/** Plays the way from `before` on a board that already shows `stage`. */
export function animateStage(board: HTMLElement, before: Grid, { grid, change }: Stage): void {
  if (prefersStill()) return
  const tiles = [...board.querySelectorAll<HTMLElement>('[data-2048="tile"]')]
  if (typeof change === 'number') {
    if (!change) return
    const turn = (degrees: number): string[] => [`${degrees}deg`, '0deg']
    // It shrinks on the way, to keep its corners inside its box; the numbers stay upright.
    animate(board, { rotate: turn(-90 * change), scale: [1, 0.7, 0.7, 1] }, TIMING)
    for (const tile of tiles) animate(tile, { rotate: turn(90 * change) }, TIMING)
    return
  }

  const columns = grid[0]!.length
  for (const tile of tiles) {
    const [row, column] = [Number(tile.dataset.row), Number(tile.dataset.column)]
    const earlier = before[row]!
    // A board is its tiles and one more gap than that.
    const pitch =
      tile.offsetWidth + (board.offsetWidth - columns * tile.offsetWidth) / (columns + 1)
    const from = (cells: number): string[] => [`${cells * pitch}px 0`, '0 0']

    if (change === 'slide') {
      // Sliding keeps the order, so the n-th tile of a row was the n-th before.
      const origin = earlier.flatMap((value, index) => (value ? index : []))[column]!
      animate(tile, { translate: from(origin - column) }, TIMING)
    } else if (earlier[column] !== grid[row]![column]) {
      const keyframes =
        change === 'merge' ? { translate: from(0.5), scale: [1, 1.25, 1] } : { scale: [0, 1] }
      animate(tile, keyframes, TIMING)
    }
  }
}
