import { backIn } from 'framer-motion'
import type { ShownTile } from '../index'
import { easedCurve, firstTime, FRAME_MS, springCurve, type Curve } from './curves'

/** A curve that has run for `age` milliseconds. With a negative age, it has yet to start. */
interface Running {
  curve: Curve
  age: number
}

/** `x` and `y` are where the slide began, in cells from where it ends. */
interface Slide extends Running {
  x: number
  y: number
}

/**
 * All that moves one tile. A key adds a slide to those under way and replaces none. The sum of two
 * springs is one spring with a new target, so the tile keeps its place and its speed.
 */
export interface Motion {
  tile: ShownTile
  slides: Slide[]
  sizes: Running[]
}

/** A tile's offset from its cell, in cells, and its scale. */
interface Pose {
  x: number
  y: number
  width: number
  height: number
}

/** A swap may cross the whole board, and the eye has two tiles to follow. */
const SWAP_SLOWNESS = 2.5
const MOST_STRETCH = 0.15

export function isLeaving({ role }: ShownTile): boolean {
  return role === 'parent' || role === 'removed'
}

/** The milliseconds until a motion is over. */
export function lengthOf({ slides, sizes }: Motion): number {
  return Math.max(0, ...[...slides, ...sizes].map(({ curve, age }) => curve.length - age))
}

/** What is left of a motion after `ms`. */
export function advance({ tile, slides, sizes }: Motion, ms: number): Motion {
  const left = <T extends Running>(all: T[]): T[] =>
    all.map((one) => ({ ...one, age: one.age + ms })).filter(({ curve, age }) => age < curve.length)
  return { tile, slides: left(slides), sizes: left(sizes) }
}

/** The times of a motion's keyframes: one for each frame, and one just before its tile appears. */
export function keyTimes({ sizes }: Motion, length: number): number[] {
  const frames = Array.from({ length: length / FRAME_MS + 1 }, (_, frame) => frame * FRAME_MS)
  const appearances = sizes.map(({ age }) => -age - 0.01).filter((ms) => ms > 0)
  return [...frames, ...appearances].sort((a, b) => a - b)
}

export function poseAt({ slides, sizes }: Motion, ms: number): Pose {
  let [x, y, stretch, size] = [0, 0, 0, 1]
  for (const slide of slides) {
    const progress = slide.curve.at(slide.age + ms)
    const [across, down] = [Math.abs(slide.x), Math.abs(slide.y)]
    // A long slide overshoots no further than a short one, or it would leave the board.
    const left = (1 - progress) / (progress > 1 ? Math.max(across, down) : 1)
    x += slide.x * left
    y += slide.y * left
    // It stretches on the way, and the same wave squashes it when it overshoots.
    stretch += (Math.sin(Math.PI * progress) * (across - down)) / (across + down + 2)
  }
  // However many slides add up, the tile keeps its shape.
  stretch = MOST_STRETCH * Math.tanh(stretch)
  for (const { curve, age } of sizes) size *= age + ms < 0 ? 0 : curve.at(age + ms)
  return { x, y, width: size * (1 + stretch), height: size * (1 - stretch) }
}

/** How a role changes a tile's size. `landing` is when the sliding tiles reach their cells. */
function sizeFor(role: ShownTile['role'], landing: number, isOnTop: boolean): Running | undefined {
  const now = (curve: Curve): Running => ({ curve, age: 0 })
  const landed = (curve: Curve): Running => ({ curve, age: -landing })
  switch (role) {
    case 'merged':
      return landed(springCurve(1, 1, { visualDuration: 0.18, bounce: 0.5, velocity: 9 }))
    case 'spawned':
      return landed(springCurve(0.3, 1, { visualDuration: 0.16, bounce: 0.4 }))
    case 'parent':
      return now(easedCurve(landing + 2 * FRAME_MS, (share) => (share < 1 ? 1 : 0)))
    case 'removed':
      // After an undo, it makes way for the tiles that slide back.
      return now(easedCurve(landing || 240, (share) => 1 - (landing ? share : backIn(share))))
    case 'swapped': {
      const lift = isOnTop ? 0.16 : -0.2
      return now(easedCurve(landing * SWAP_SLOWNESS, (at) => 1 + lift * Math.sin(Math.PI * at)))
    }
  }
}

/** The motion of each tile after a change. `earlier` is what is left of the motions before it. */
export function planMotions(
  tiles: readonly ShownTile[],
  earlier: Motion[],
  slide: Curve,
): Motion[] {
  const staying = earlier.filter(({ tile }) => !isLeaving(tile))
  const slides = ({ from, row, column }: ShownTile): boolean =>
    !!from && (from.row !== row || from.column !== column)
  const landing = tiles.some(slides) ? firstTime((ms) => slide.at(ms) > 0.9) : 0
  const swap = {
    length: slide.length * SWAP_SLOWNESS,
    at: (ms: number) => slide.at(ms / SWAP_SLOWNESS),
  }
  const under = tiles.find(({ role }) => role === 'swapped')

  return tiles.map((tile) => {
    const { id, from, role, row, column } = tile
    const motion: Motion = { tile, slides: [], sizes: [] }
    // By its cell, since a merge and an undo hand a slide on to another tile.
    const last = staying.find(({ tile }) => tile.row === from?.row && tile.column === from.column)
    if (last) motion.slides.push(...last.slides)
    if (last && last.tile.id === id) {
      // If it still waited for its parents to land, they are gone now, and it must show.
      motion.sizes = last.sizes.map(({ curve, age }) => ({ curve, age: Math.max(0, age) }))
    }
    if (from && slides(tile)) {
      const curve = role === 'swapped' ? swap : slide
      motion.slides.push({ curve, age: 0, x: from.column - column, y: from.row - row })
    }
    const size = sizeFor(role, landing, tile !== under)
    if (size) motion.sizes.push(size)
    return motion
  })
}
