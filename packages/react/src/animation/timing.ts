import { useRef, type RefObject } from 'react'
import { useGameContext } from '../page/context'
import { useBeforePaint } from '../use-before-paint'

/**
 * The share of a move's animation that the slide takes. All of a move's animations run for the
 * whole length, because each distinct end time costs the main thread several frames.
 */
export const SLIDE = 1 / 3

/** From this share of the length on, every animation stands still. */
export const REST = 0.75

const FRAME_MS = 16

/** Long enough for a game that was hidden to catch up with its props and its save. */
const CATCHING_UP_MS = 100

/** What the stylesheet says of an element's animations. */
export interface Pace {
  /** In milliseconds. */
  length: number
  /** The pixels between two cells. */
  gap: number
}

function readPace(element: Element): Pace | undefined {
  // A test DOM has no animations.
  if (!element.animate) return
  // `--g2048-duration` is put in a transition, so the browser resolves units and reduced motion.
  const { transitionDuration, columnGap } = getComputedStyle(element)
  const length = (parseFloat(transitionDuration) * 1000) / SLIDE
  return length ? { length, gap: parseFloat(columnGap) } : undefined
}

/**
 * The pace for the latest change of the game, or `undefined` if it is not to be animated. It is read
 * before React draws the change: afterwards, reading would make the browser style the tiles twice.
 */
export function usePace(element: RefObject<Element | null>): RefObject<Pace | undefined> {
  const { store } = useGameContext('Board').controller
  const pace = useRef<Pace>(undefined)
  const stillUntil = useRef(0)

  useBeforePaint(() => {
    // What happened while <Activity> or <Suspense> hid the game is not acted out.
    stillUntil.current &&= performance.now() + CATCHING_UP_MS
    const stop = store.subscribe(({ api }, before) => {
      if (api.game === before.api.game || performance.now() < stillUntil.current) return
      pace.current = readPace(element.current!)
    })
    return () => {
      stop()
      pace.current = undefined
      stillUntil.current = Infinity
    }
  }, [store, element])

  return pace
}

/** Parsing keyframes is a quarter of a move's script, and most moves repeat the same few. */
const parsed = /* @__PURE__ */ new Map<string, KeyframeEffect>()
/** A slide that takes over from another has keyframes of its own, so there is no end to them. */
const MOST_PARSED = 200

function effectOf(keyframes: Keyframe[], length: number): KeyframeEffect {
  const key = JSON.stringify([keyframes, length])
  if (parsed.size > MOST_PARSED) parsed.clear()
  if (!parsed.has(key)) parsed.set(key, new KeyframeEffect(null, keyframes, length))
  return new KeyframeEffect(parsed.get(key)!)
}

/** Starts an animation. If the page refuses it, the element simply stays where it belongs. */
export function start(
  element: Element,
  keyframes: Keyframe[],
  length: number,
): Animation | undefined {
  try {
    const effect = effectOf(keyframes, length)
    effect.target = element
    const animation = new Animation(effect, element.ownerDocument.timeline)
    animation.play()
    return animation
  } catch {
    return undefined
  }
}

/** The share of its length that an animation has run: 1 once it has ended, however it did. */
export function progressOf(animation: Animation | undefined): number {
  return animation?.effect!.getComputedTiming().progress ?? 1
}

/**
 * Ends one move's animations once they are at rest, and then calls `onRest`. Left to run out, they
 * would wake the main thread for each of their last frames.
 */
export function endAtRest(animations: Animation[], length: number, onRest?: () => void): void {
  let timer: ReturnType<typeof setTimeout>

  function check(): void {
    clearTimeout(timer)
    // A busy page starts an animation late, so its own clock decides, to within a frame.
    const wait = (REST - Math.min(...animations.map(progressOf))) * length
    if (wait > FRAME_MS) {
      timer = setTimeout(check, wait)
      return
    }
    for (const animation of animations) animation.cancel()
    onRest?.()
  }

  timer = setTimeout(check, REST * length)
  // A screenshot tool finishes animations ahead of their time.
  if (animations[0]) animations[0].onfinish = check
}
