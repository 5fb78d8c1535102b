import {
  anticipate,
  backIn,
  backInOut,
  backOut,
  circIn,
  circInOut,
  circOut,
  cubicBezier,
  easeIn,
  easeInOut,
  easeOut,
  spring,
  type Easing,
  type EasingFunction,
  type SpringOptions,
  type Transition,
} from 'framer-motion'

/** A number that changes for `length` milliseconds, and then stays. */
export interface Curve {
  at(ms: number): number
  length: number
}

export const FRAME_MS = 16

/** A spring without damping would never rest. */
const LONGEST_MS = 3000

/** The first frame's time at which `test` holds. */
export function firstTime(test: (ms: number) => boolean): number {
  let ms = 0
  while (ms < LONGEST_MS && !test(ms)) ms += FRAME_MS
  return ms
}

export function springCurve(from: number, to: number, options: SpringOptions): Curve {
  const generator = spring({ restSpeed: 0.3, ...options, keyframes: [from, to] })
  const length = firstTime((ms) => generator.next(ms).done)
  return { length, at: (ms) => (ms < length ? generator.next(ms).value : to) }
}

export function easedCurve(length: number, ease: EasingFunction): Curve {
  return { length, at: (ms) => ease(ms < length ? ms / length : 1) }
}

function easingOf(ease: Easing): EasingFunction {
  if (typeof ease === 'function') return ease
  if (typeof ease !== 'string') return cubicBezier(...ease)
  const smooth = { linear: (share: number) => share, easeIn, easeOut, easeInOut }
  const marked = { circIn, circOut, circInOut, backIn, backOut, backInOut, anticipate }
  return { ...smooth, ...marked }[ease]
}

/** It leaves at speed, so that the first frame after a key already shows the move. */
const SLIDE_SPRING = { bounce: 0.35, velocity: 7 }
const SLIDE_SECONDS = 0.17

/** A slide's progress from 0 to 1. What a spring leaves unsaid is ours: framer-motion's is too slow. */
export function slideCurve(transition: Transition = {}): Curve {
  const { type, duration, bounce, ease } = transition
  const isTween = type ? type === 'tween' : (ease ?? duration) !== undefined && bounce === undefined
  if (!isTween) {
    const visualDuration = duration === undefined ? SLIDE_SECONDS : undefined
    // The generator takes `duration` in milliseconds, and a transition gives it in seconds.
    const length = { duration: duration && duration * 1000 }
    return springCurve(0, 1, { ...SLIDE_SPRING, visualDuration, ...transition, ...length })
  }
  // A list has one easing for each pair of keyframes, and a slide has one pair.
  const isList = Array.isArray(ease) && typeof ease[0] !== 'number'
  const easing = ((isList ? ease[0] : ease) ?? 'easeOut') as Easing
  return easedCurve((duration ?? SLIDE_SECONDS) * 1000, easingOf(easing))
}
