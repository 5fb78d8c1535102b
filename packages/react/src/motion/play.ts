import type { Sprite } from './plan'
import { SLIDE, start, type Motion, type Track } from './timing'

/** One tile's animations. `x` and `y` are where its slide began, in cells from its own. */
interface Flight {
  x: number
  y: number
  slide?: Motion
  scale?: Motion
  /** Whether `scale` brings the tile onto the board, and so outlasts the next turn. */
  arriving?: boolean
}

/** What is in motion, by tile id. */
export type Flights = Map<number, Flight>

/** From this share of the animation on, a merged or spawned tile shows. */
const SHOWN = 0.24

/** A swap may cross the whole board, and the eye has two tiles to follow. */
const SWAP_SLOWNESS = 3

const scaling = (keyframes: number[], times: number[]): Track => ({
  property: 'scale',
  keyframes,
  times,
  ease: 'easeOut',
})

const SCALES: Partial<Record<NonNullable<Sprite['role']>, Track>> = {
  merged: scaling([0, 0, 1, 1.16, 1, 1], [0, SHOWN, SHOWN, 0.45, 0.72, 1]),
  spawned: scaling([0, 0, 0.4, 1, 1], [0, SHOWN, SHOWN, 0.66, 1]),
  removed: scaling([1, 1.14, 0, 0], [0, 0.25, 0.72, 1]),
  over: scaling([1, 1.16, 1, 1], [0, 0.1, SLIDE, 1]),
  under: scaling([1, 0.8, 1, 1], [0, 0.1, SLIDE, 1]),
}

const cells = (count: number): string => `calc(${count.toFixed(4)}*(100% + var(--_g2048-gap)))`

const sliding = ({ x, y }: Flight): Track => ({
  property: 'translate',
  keyframes: [`${cells(x)} ${cells(y)}`, '0 0', '0 0'],
  times: [0, SLIDE, 1],
  // This Bézier curve is exactly 1 - (1 - t)^3, so a slide's place is known without measuring.
  ease: [1 / 3, 1, 2 / 3, 1],
})

/** How far a tile still is from its cell. */
function offsetOf({ x, y, slide, scale }: Flight): { x: number; y: number } {
  // A merged tile is hidden while its parents slide, so its pop keeps the time for it.
  const progress = (slide ?? scale)?.progress() ?? 1
  const share = Math.max(0, 1 - progress / SLIDE) ** 3
  return { x: x * share, y: y * share }
}

/** Ends a tile's last flight, and returns the part of it that goes on. */
function interrupt({ slide, scale, arriving }: Flight, mayGoOn: boolean): Partial<Flight> {
  slide?.cancel()
  if (!mayGoOn || !arriving || scale!.progress() === 1) {
    scale?.cancel()
    return {}
  }
  // The parents that hid it are gone, so it must show at once.
  if (scale!.progress() <= SHOWN) scale!.skipTo(SHOWN + 0.01)
  return { scale, arriving }
}

/** Puts every tile on its cell at once. */
export function stopMotion(flights: Flights): void {
  flights.forEach((flight) => interrupt(flight, false))
}

/**
 * Animates the children of `layer`, which already stand on their new cells, one for each sprite.
 * Each starts from wherever `flights` had brought it. `onGone` is called once the leaving tiles can
 * no longer be seen. Returns what is in motion now.
 */
export function playMotion(
  layer: Element,
  sprites: Sprite[],
  flights: Flights,
  length: number,
  onGone: () => void,
): Flights {
  // Every clock is read before any is cancelled: a merged tile goes on from its parent's flight.
  const offsets = new Map([...flights].map(([id, flight]) => [id, offsetOf(flight)]))
  const slowest = sprites.find(({ role }) => role === 'merged' || role === 'removed')
  const next: Flights = new Map()

  sprites.forEach((sprite, index) => {
    const { tile, from, role } = sprite
    const element = layer.children[index]!
    const scale = role && SCALES[role]
    const last = flights.get(tile.id)
    const goesOn = last && interrupt(last, !!length && !scale && from?.id === tile.id)
    if (!length) return

    const offset = from && offsets.get(from.id)
    const flight: Flight = {
      x: from ? from.column - tile.column + (offset?.x ?? 0) : 0,
      y: from ? from.row - tile.row + (offset?.y ?? 0) : 0,
      ...goesOn,
    }
    const ownLength = role === 'over' || role === 'under' ? length * SWAP_SLOWNESS : length
    if (scale) {
      flight.scale = start(element, scale, ownLength, sprite === slowest ? onGone : undefined)
      flight.arriving = role === 'merged' || role === 'spawned'
    }
    if (role !== 'merged' && (flight.x || flight.y)) {
      flight.slide = start(element, sliding(flight), ownLength)
    }
    next.set(tile.id, flight)
  })
  return next
}
