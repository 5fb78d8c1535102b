import { useRef, type ReactElement } from 'react'
import { REST, start, type Track } from '../motion/timing'
import { useLength } from '../motion/use-length'
import { useGameContext } from '../bindings/context'
import { useGame2048 } from '../bindings/use-game-2048'
import { useBeforePaint } from '../use-before-paint'

const times = [0, 0.5, REST, 1]
const RISE: Track[] = [
  { property: 'opacity', keyframes: [1, 1, 0, 0], times, ease: 'linear' },
  {
    property: 'translate',
    keyframes: ['0 0', '0 -70%', '0 -100%', '0 -100%'],
    times,
    ease: 'linear',
  },
]

/** The points of the latest move, rising from the score. */
export function Gain(): ReactElement {
  const { formatNumber } = useGameContext('Score')
  const moveCount = useGame2048((state) => state.game.moveCount)
  const gained = useGame2048((state) => state.game.lastMove?.gained)
  const element = useRef<HTMLDivElement>(null)
  const previous = useRef(moveCount)
  const lengthAt = useLength()

  useBeforePaint(() => {
    const isNextMove = moveCount === previous.current + 1
    previous.current = moveCount
    const length = isNextMove && gained && lengthAt(element.current!)
    if (!length) return
    const rise = RISE.map((track) => start(element.current!, track, length))
    return () => rise.forEach((motion) => motion.cancel())
  }, [moveCount, gained, lengthAt])

  return (
    <div ref={element} data-2048="gain" aria-hidden>
      {!!gained && `+${formatNumber(gained)}`}
    </div>
  )
}
