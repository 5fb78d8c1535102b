import { useRef, type ReactElement } from 'react'
import { durationAt, REST, start } from '../motion/timing'
import { useGame2048 } from '../bindings/use-game-2048'
import { useBeforePaint } from '../use-before-paint'

/** The points of the latest move, rising from the score. */
export function Gain(): ReactElement {
  const moveCount = useGame2048((state) => state.game.moveCount)
  const gained = useGame2048((state) => state.game.lastMove?.gained)
  const element = useRef<HTMLDivElement>(null)
  const previous = useRef(moveCount)

  useBeforePaint(() => {
    const isNextMove = moveCount === previous.current + 1
    previous.current = moveCount
    const duration = isNextMove && gained && durationAt(element.current!)
    if (!duration) return
    const play = (property: string, keyframes: string[] | number[]): Animation =>
      start(element.current!, property, keyframes, duration, [0, 0.5, REST, 1], 'linear')
    const rise = [
      play('opacity', [1, 1, 0, 0]),
      play('translate', ['0 0', '0 -70%', '0 -100%', '0 -100%']),
    ]
    return () => rise.forEach((animation) => animation.cancel())
  }, [moveCount, gained])

  return (
    <div ref={element} data-2048="gain" aria-hidden>
      {!!gained && `+${gained}`}
    </div>
  )
}
