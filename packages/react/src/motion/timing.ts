// What the mini entry's `animate` calls in the end. Its playback controls would add 2 kB, which
// the bundle budget does not have.
import { startWaapiAnimation } from 'framer-motion/dom'

/**
 * The share of a move's animation that the slide takes. All of a move's animations run for the
 * whole length, because each distinct end time costs the main thread several frames.
 */
export const SLIDE = 1 / 3

/** From this share of the length on, every animation stands still. */
export const REST = 0.75

const FRAME_MS = 16

/**
 * The length of a move's animation in milliseconds, or 0 for none. The stylesheet puts
 * `--g2048-duration` in `transition-duration`, so the browser resolves units and reduced motion.
 */
export function durationAt(element: Element): number {
  if (!element.animate) return 0
  return (parseFloat(getComputedStyle(element).transitionDuration) * 1000) / SLIDE || 0
}

/** The share of its length that an animation has run. 0 once it is cancelled. */
export function progressOf(animation: Animation): number {
  return animation.effect!.getComputedTiming().progress ?? 0
}

/**
 * Starts an animation, and ends it once it is at rest. Left to run out, it would wake the main
 * thread for each of its last frames.
 */
export function start(
  element: Element,
  property: string,
  keyframes: string[] | number[],
  duration: number,
  times: number[],
  ease: 'linear' | 'easeOut' | readonly [number, number, number, number],
): Animation {
  const timing = { duration, times, ease: [ease] }
  const animation = startWaapiAnimation(element, property, keyframes, timing)
  // It would go on holding its last keyframe.
  animation.onfinish = () => animation.cancel()
  // A busy page starts an animation late, so its own clock decides, to within a frame.
  const endAtRest = (): void => {
    if (animation.playState !== 'running') return
    const msLeft = duration * (REST - progressOf(animation))
    if (msLeft > FRAME_MS) setTimeout(endAtRest, msLeft)
    else animation.finish()
  }
  endAtRest()
  return animation
}
