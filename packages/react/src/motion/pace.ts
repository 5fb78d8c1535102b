/** The default `--g2048-duration`, in seconds. Every time in this folder is meant for it. */
const USUAL_DURATION = 0.11

/**
 * How many times longer than usual motion takes in this layer of tiles. It is 0 under reduced
 * motion, with a `--g2048-duration` of 0, and in a test DOM, which has no animations.
 */
export function slownessOf(layer: Element | null | undefined): number {
  if (!layer?.animate) return 0
  return parseFloat(getComputedStyle(layer).transitionDuration) / USUAL_DURATION || 0
}
