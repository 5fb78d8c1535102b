import type { Sprite } from './plan'
import { durationAt, progressOf, SLIDE, start } from './timing'

/** One tile's animations. `x` and `y` are where its slide began, in cells from its own. */
interface Flight {
  x: number
  y: number
  slide?: Animation
  scale?: Animation
}

/** What is in motion, by tile id. */
export type Flights = Map<number, Flight>

/** This Bézier curve is exactly 1 - (1 - t)^3, so a slide's place is known without measuring. */
const EASE_OUT = [1 / 3, 1, 2 / 3, 1] as const

const SCALES = {
  merged: { scale: [0, 0, 1, 1.16, 1, 1], times: [0, 0.24, 0.24, 0.45, 0.72, 1] },
  spawned: { scale: [0, 0, 0.4, 1, 1], times: [0, 0.24, 0.24, 0.66, 1] },
}
/** From this share of the animation on, a merged or spawned tile shows. */
const SHOWN = 0.25

function slideLeftOver({ slide, scale }: Flight): number {
  // A merged tile is hidden while its parents slide, so its pop keeps the time for it.
  const clock = slide ?? scale
  if (clock?.playState !== 'running') return 0
  return Math.max(0, 1 - progressOf(clock) / SLIDE) ** 3
}

const cells = (count: number): string => `calc(${count.toFixed(4)}*(100% + var(--_gap)))`

/**
 * Animates the children of `layer`, which already stand on their new cells, one for each sprite.
 * Each starts from wherever `flights` had brought it. Returns what is in motion now.
 */
export function playMotion(layer: Element, sprites: Sprite[], flights: Flights): Flights {
  const duration = durationAt(layer)
  // Every clock is read before any is cancelled: a merged tile goes on from its parent's flight.
  const leftOver = new Map([...flights].map(([id, flight]) => [id, slideLeftOver(flight)]))
  const next: Flights = new Map()

  sprites.forEach(({ tile, from, role }, index) => {
    const element = layer.children[index]!
    const own = flights.get(tile.id)
    own?.slide?.cancel()
    const flight: Flight = { x: 0, y: 0 }
    if (duration && from?.id === tile.id && own?.scale?.playState === 'running') {
      // The parents that hid it are gone, so it must show at once.
      const { scale } = own
      if (progressOf(scale) < SHOWN) scale.currentTime = duration * SHOWN
      flight.scale = scale
    } else own?.scale?.cancel()
    if (!duration) return

    if (from) {
      const { x = 0, y = 0 } = flights.get(from.id) ?? {}
      const share = leftOver.get(from.id) ?? 0
      flight.x = from.column - tile.column + x * share
      flight.y = from.row - tile.row + y * share
    }
    if (role === 'merged' || role === 'spawned') {
      const { scale, times } = SCALES[role]
      flight.scale = start(element, 'scale', scale, duration, times, 'easeOut')
    } else if (flight.x || flight.y) {
      const translate = [`${cells(flight.x)} ${cells(flight.y)}`, '0 0', '0 0']
      flight.slide = start(element, 'translate', translate, duration, [0, SLIDE, 1], EASE_OUT)
    }
    next.set(tile.id, flight)
  })
  return next
}
