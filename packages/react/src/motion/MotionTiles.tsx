import { useIsomorphicLayoutEffect, type Transition } from 'framer-motion'
import { animate } from 'framer-motion/dom/mini'
import { useRef, useState, type ReactElement } from 'react'
import { flushSync } from 'react-dom'
import { TileView, useTiles } from '../index'
import { FRAME_MS, slideCurve } from './curves'
import { advance, isLeaving, keyTimes, lengthOf, planMotions, poseAt, type Motion } from './motions'
import { slownessOf } from './pace'

/** Ends the animations of one change, and returns what was left of their motions. */
type Stop = () => Motion[]

/**
 * Works the springs out ahead and hands them over as keyframes, so that the compositor plays them
 * and the main thread rests. They all end together, since each end costs the main thread a frame.
 */
function play(motions: Motion[], elements: Map<number, HTMLElement>, onRest: () => void): Stop {
  const moving = motions.filter(lengthOf)
  const elementOf = ({ tile }: Motion): HTMLElement => elements.get(tile.id)!
  const first = moving[0] && elementOf(moving[0])
  const layer = first?.closest('[data-2048=tiles]')
  const slowness = slownessOf(layer)
  const pitch =
    slowness &&
    parseFloat(getComputedStyle(first!).width) + parseFloat(getComputedStyle(layer!).columnGap)
  // A board that is not displayed has no pitch.
  if (!pitch) {
    onRest()
    return () => []
  }

  const length = Math.ceil(Math.max(...moving.map(lengthOf)) / FRAME_MS) * FRAME_MS
  const duration = (length * slowness) / 1000
  const targets = moving.map(elementOf)
  const animations = moving.map((motion, index) => {
    const times = keyTimes(motion, length)
    const poses = times.map((ms) => poseAt(motion, ms))
    const timing = {
      duration,
      times: times.map((ms) => ms / length),
      ease: 'linear',
    } satisfies Transition
    const scale = poses.map(({ width, height }) => `${width} ${height}`)
    const translate = poses.map(({ x, y }) => `${x * pitch}px ${y * pitch}px`)
    // In a list, since framer-motion does not know a lone element of another window for one.
    return animate([targets[index]!], motion.slides[0] ? { translate, scale } : { scale }, timing)
  })
  const clock = animations[0]!

  function stop(): Motion[] {
    const isOver = clock.state === 'finished' || clock.state === 'idle'
    // An animation waits a frame to start, so under a move in every frame its clock would never run.
    const elapsed = Math.max(clock.time * 1000, FRAME_MS) / slowness
    const left = isOver ? [] : moving.map((motion) => advance(motion, elapsed))
    for (const animation of animations) animation.cancel()
    // framer-motion leaves an animation's last keyframe in the style.
    for (const { style } of targets) style.translate = style.scale = ''
    return left
  }

  // At once, so that the leaving tiles go in the frame that ends the animation.
  animations.at(-1)!.then(() => flushSync(onRest))
  return stop
}

/** The props of `MotionTiles`. */
interface MotionTilesProps {
  /**
   * How a tile slides, as a framer-motion transition: a spring, or a tween with `duration` and
   * `ease`. A spring keeps our quick timing unless you give it its own.
   */
  transition?: Transition
}

/** Tiles that move on springs. Pass it as the `tiles` prop. They stand still under reduced motion. */
export function MotionTiles({ transition }: MotionTilesProps): ReactElement {
  const tiles = useTiles()
  const [elements] = useState(() => new Map<number, HTMLElement>())
  const stop = useRef<Stop>(undefined)
  const [settled, setSettled] = useState<typeof tiles>()

  useIsomorphicLayoutEffect(
    () => () => {
      stop.current?.()
      stop.current = undefined
    },
    [],
  )

  // A new `transition` alone starts nothing.
  useIsomorphicLayoutEffect(() => {
    // A game that <Activity> or <Suspense> shows again does not act out its last move again.
    const earlier = stop.current?.()
    const motions = earlier ? planMotions(tiles, earlier, slideCurve(transition)) : []
    stop.current = play(motions, elements, () => tiles.some(isLeaving) && setSettled(tiles))
  }, [tiles])

  const shown = tiles.filter((tile) => settled !== tiles || !isLeaving(tile))
  return (
    <>
      {shown.map((tile) => (
        <TileView
          key={tile.id}
          tile={tile}
          ref={(element) => {
            if (element) elements.set(tile.id, element)
            else elements.delete(tile.id)
          }}
        />
      ))}
    </>
  )
}
