/**
 * The share of a move's animation that the slide takes. All of a move's animations run for the
 * whole length, because each distinct end time costs the main thread several frames.
 */
export const SLIDE = 1 / 3

/**
 * The length of a move's animation in seconds, or 0 for none. The stylesheet puts
 * `--g2048-duration` in `transition-duration`, so the browser resolves units and reduced motion.
 */
export function durationAt(element: Element): number {
  if (!element.animate) return 0
  return parseFloat(getComputedStyle(element).transitionDuration) / SLIDE || 0
}
