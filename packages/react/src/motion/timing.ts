import { animate } from 'framer-motion/dom/mini'
import { useCallback, useRef } from 'react'
import { useBeforePaint } from '../use-before-paint'

/** One animated property. `times` are the keyframes' shares of the length. */
export interface Track {
  property: 'translate' | 'scale' | 'opacity'
  keyframes: string[] | number[]
  times: number[]
  ease: 'linear' | 'easeOut' | [number, number, number, number]
}

export interface Motion {
  /** The share of its length that it has run: 1 once it has ended, however it did. */
  progress(): number
  skipTo(share: number): void
  cancel(): void
}

/**
 * The share of a move's animation that the slide takes. All of a move's animations run for the
 * whole length, because each distinct end time costs the main thread several frames.
 */
export const SLIDE = 1 / 3

/** From this share of the length on, every track stands still. */
export const REST = 0.75

const FRAME_MS = 16

/**
 * The length of a move's animation in seconds, or 0 for none. The stylesheet puts
 * `--g2048-duration` in `transition-duration`, so the browser resolves units and reduced motion.
 */
function lengthAt(element: Element): number {
  if (!element.animate) return 0
  return parseFloat(getComputedStyle(element).transitionDuration) / SLIDE || 0
}

/**
 * Plays a track, and ends it once it is at rest. Left to run out, it would wake the main thread
 * for each of its last frames. `onRest` is not called if it is cancelled.
 */
export function start(element: Element, track: Track, length: number, onRest?: () => void): Motion {
  const { property, keyframes, times, ease } = track
  let timer: ReturnType<typeof setTimeout> | undefined
  let ended = false

  // A list of easings applies between keyframes. A single one would bend the whole timeline.
  const options = { duration: length, times, ease: [ease], onComplete: rest }
  const controls = animate(element, { [property]: keyframes }, options)
  const progress = (): number => (ended ? 1 : controls.time / length)

  function cancel(): void {
    ended = true
    clearTimeout(timer)
    controls.cancel()
  }

  function rest(): void {
    cancel()
    onRest?.()
  }

  const msToRest = (): number => (REST - progress()) * length * 1000

  function restWhenDue(): void {
    // A busy page starts an animation late, so its own clock decides, to within a frame.
    timer = setTimeout(() => (msToRest() > FRAME_MS ? restWhenDue() : rest()), msToRest())
  }

  restWhenDue()
  return { progress, cancel, skipTo: (share) => (controls.time = share * length) }
}

/** Long enough for a game that was hidden to catch up with its props and its save. */
const CATCHING_UP_MS = 100

/**
 * Returns what tells the length of an animation that starts now. That is 0 just after `<Activity>`
 * or `<Suspense>` shows the game again: what happened meanwhile is not acted out.
 */
export function useLength(): (element: Element) => number {
  const wasHidden = useRef(false)

  useBeforePaint(() => {
    const timer = wasHidden.current && setTimeout(() => (wasHidden.current = false), CATCHING_UP_MS)
    return () => {
      if (timer) clearTimeout(timer)
      wasHidden.current = true
    }
  }, [])

  return useCallback((element) => (wasHidden.current ? 0 : lengthAt(element)), [])
}
