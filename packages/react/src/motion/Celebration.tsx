import { useIsomorphicLayoutEffect } from 'framer-motion'
import { useRef, useState, type ReactElement } from 'react'
import { useGame2048, useTiles, type ShownTile } from '../index'
import { celebrate } from './confetti'

const highest = (tiles: ShownTile[]): number => Math.max(0, ...tiles.map(({ value }) => value))

/**
 * Marks a new top tile with a ring and sparks, and a win with confetti. Put it anywhere inside the
 * game. It takes no room, lets every press through, and does nothing under reduced motion.
 */
export function Celebration(): ReactElement | null {
  const tiles = useTiles()
  const target = useGame2048(({ game }) => game.options.target)
  const anchor = useRef<HTMLElement>(null)
  const [marked, setMarked] = useState<typeof tiles>()

  const merged = tiles.filter(({ role }) => role === 'merged')
  const before = highest(tiles.filter(({ role, from }) => from && role !== 'merged'))
  const value = highest(merged)
  const top = marked !== tiles && value > before && merged.find((tile) => tile.value === value)

  useIsomorphicLayoutEffect(() => {
    if (!top) return
    setMarked(tiles)
    const near = anchor.current!.closest('[data-2048=board], [data-2048=root]')
    const board = near?.querySelector('[data-2048=tiles]')?.closest('[data-2048=board]')
    if (board) celebrate(board, top, before < target && value >= target)
  }, [top])

  // It finds the board, and is gone again before the paint.
  return top ? <span ref={anchor} hidden /> : null
}
