import { animate } from 'framer-motion/dom/mini'

export type Controls = ReturnType<typeof animate>

/**
 * The share of a move's animation that the slide takes. All of a move's animations run for the
 * whole length, because each distinct end time costs the main thread several frames.
 */
export const SLIDE = 1 / 3

/** From this share of the length on, every animation stands still. */
export const REST = 0.75

const FRAME_MS = 16

/**
 * The length of a move's animation in seconds, or 0 for none. The stylesheet puts
 * `--g2048-duration` in `transition-duration`, so the browser resolves units and reduced motion.
 */
export function durationAt(element: Element): number {
  if (!element.animate) return 0
  return parseFloat(getComputedStyle(element).transitionDuration) / SLIDE || 0
}

/**
 * Starts an animation, and ends it once it is at rest. Left to run out, it would wake the main
 * thread for each of its last frames.
 */
export function start(
  element: Element,
  keyframes: Parameters<typeof animate>[1],
  duration: number,
  times: number[],
  ease: 'linear' | 'easeOut' | readonly [number, number, number, number],
): Controls {
  const controls = animate(element, keyframes, { duration, times, ease: [ease] })
  // A busy page starts an animation late, so its own clock decides, to within a frame.
  const endAtRest = (): void => {
    if (controls.state !== 'running') return
    const msLeft = (duration * REST - controls.time) * 1000
    if (msLeft > FRAME_MS) setTimeout(endAtRest, msLeft)
    else controls.complete()
  }
  endAtRest()
  return controls
}
