import type { Cell } from '@2048/core'
import type { ShownTile } from '../headless/use-tiles'
import { endAtRest, progressOf, SLIDE, start, type Pace } from './timing'

/** One tile's animations. `x` and `y` are where its slide began, in cells from its own. */
interface Flight {
  tile: ShownTile
  x: number
  y: number
  slide?: Animation
  scale?: Animation
  /** Whether `scale` brings the tile onto the board, and so outlasts the next turn. */
  arriving?: boolean
}

/** What is in motion, by tile id. */
export type Flights = Map<number, Flight>

/** Whether a tile is drawn only while it leaves, being no longer in the game. */
export function isLeaving({ role }: ShownTile): boolean {
  return role === 'parent' || role === 'removed'
}

/** From this share of the animation on, a merged or spawned tile shows. */
const SHOWN = 0.24

/** A swap may cross the whole board, and the eye has two tiles to follow. */
const SWAP_SLOWNESS = 3

const scaling = (scales: number[], offsets: number[]): Keyframe[] =>
  scales.map((scale, index) => ({ scale, offset: offsets[index], easing: 'ease-out' }))

const SCALES: Record<string, Keyframe[]> = {
  merged: scaling([0, 0, 1, 1.16, 1, 1], [0, SHOWN, SHOWN, 0.45, 0.72, 1]),
  spawned: scaling([0, 0, 0.4, 1, 1], [0, SHOWN, SHOWN, 0.66, 1]),
  removed: scaling([1, 1.08, 0, 0], [0, 0.08, 0.42, 1]),
  over: scaling([1, 1.16, 1, 1], [0, 0.1, SLIDE, 1]),
  under: scaling([1, 0.8, 1, 1], [0, 0.1, SLIDE, 1]),
}

/** This Bézier curve is exactly 1 - (1 - t)^3, so a slide's place is known without measuring. */
const EASE_OUT = `cubic-bezier(${1 / 3}, 1, ${2 / 3}, 1)`

/** `gap` is in pixels: a variable in a keyframe would be parsed again for each tile and frame. */
function sliding({ x, y }: Flight, gap: number): Keyframe[] {
  const cells = (count: number): string => `calc(${count * 100}% + ${count * gap}px)`
  return [
    { translate: `${cells(x)} ${cells(y)}`, easing: EASE_OUT },
    { translate: '0 0', offset: SLIDE },
    { translate: '0 0' },
  ]
}

/** How far a tile still is from its cell. */
function offsetOf({ x, y, slide, scale }: Flight): { x: number; y: number } {
  // A merged tile is hidden while its parents slide, so its pop keeps the time for it.
  const share = Math.max(0, 1 - progressOf(slide ?? scale) / SLIDE) ** 3
  return { x: x * share, y: y * share }
}

const keyOf = ({ row, column }: Cell): string => `${row} ${column}`

/** Ends a tile's last flight, and returns the part of it that goes on. */
function interrupt({ slide, scale, arriving }: Flight, mayGoOn: boolean): Partial<Flight> {
  slide?.cancel()
  if (!mayGoOn || !arriving || progressOf(scale) === 1) {
    scale?.cancel()
    return {}
  }
  // The parents that hid it are gone, so it must show at once.
  if (progressOf(scale) <= SHOWN) {
    scale!.currentTime = (SHOWN + 0.01) * Number(scale!.effect!.getTiming().duration)
  }
  return { scale, arriving }
}

/** Puts every tile on its cell at once. */
export function stopMotion(flights: Flights): void {
  flights.forEach((flight) => interrupt(flight, false))
  flights.clear()
}

/**
 * Animates the children of `layer`, which already stand on their new cells, one for each tile.
 * Each starts from wherever `flights` had brought it. `onRest` is called once the leaving tiles can
 * no longer be seen. Returns what is in motion now.
 */
export function playMotion(
  layer: Element,
  tiles: readonly ShownTile[],
  flights: Flights,
  pace: Pace,
  onRest: () => void,
): Flights {
  // Every clock is read before any is cancelled: a merged tile goes on from its parent's flight.
  const offsets = new Map(
    [...flights.values()]
      .filter(({ tile }) => !isLeaving(tile))
      .map((flight) => [keyOf(flight.tile), offsetOf(flight)]),
  )
  // Of a swap, the later tile is painted on top.
  const under = tiles.find(({ role }) => role === 'swapped')
  const length = pace.length * (under ? SWAP_SLOWNESS : 1)
  const next: Flights = new Map()
  const started: Animation[] = []

  function play(element: Element, keyframes: Keyframe[]): Animation | undefined {
    const animation = start(element, keyframes, length)
    if (animation) started.push(animation)
    return animation
  }

  tiles.forEach((tile, index) => {
    const { from, role } = tile
    const element = layer.children[index]!
    const scale = role && SCALES[role !== 'swapped' ? role : tile === under ? 'under' : 'over']
    const last = flights.get(tile.id)
    const goesOn = last && interrupt(last, !scale && !!from)
    const offset = from && offsets.get(keyOf(from))
    const flight: Flight = {
      tile,
      x: from ? from.column - tile.column + (offset?.x ?? 0) : 0,
      y: from ? from.row - tile.row + (offset?.y ?? 0) : 0,
      ...goesOn,
    }
    if (scale) {
      flight.scale = play(element, scale)
      flight.arriving = role === 'merged' || role === 'spawned'
    }
    if (role !== 'merged' && (flight.x || flight.y)) {
      flight.slide = play(element, sliding(flight, pace.gap))
    }
    next.set(tile.id, flight)
  })
  endAtRest(started, length, () => {
    next.clear()
    onRest()
  })
  return next
}
