import { forwardRef, useRef, type ComponentPropsWithoutRef, type ReactElement } from 'react'
import { useGameContext } from '../page/context'
import { useClock } from '../headless/use-clock'
import { useGame2048 } from '../headless/use-game-2048'
import { useSelected } from '../headless/use-selected'
import { isLastMoves, isLastSeconds, movesLeft } from '../controller/view'
import { endAtRest, REST, start, usePace } from '../animation/timing'
import { useBeforePaint } from '../use-before-paint'

interface BoxContent {
  /** The number's `data-2048`. */
  kind: string
  heading: string
  text: string
  /** Whether the round is about to end. */
  urgent?: boolean
}

/** A number under its heading. */
export const Box = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'> & BoxContent
>(function Box({ kind, heading, text, urgent, children, ...props }, ref) {
  return (
    <div {...props} ref={ref} data-2048="stat" data-urgent={urgent ? '' : undefined}>
      <div data-2048="label">{heading}</div>
      <div data-2048="figure">
        <div data-2048={kind} data-digits={text.length}>
          {text}
        </div>
      </div>
      {children}
    </div>
  )
})

const RISE: Keyframe[] = [
  { opacity: 1, translate: '0 0' },
  { opacity: 1, translate: '0 -70%', offset: 0.5 },
  { opacity: 0, translate: '0 -100%', offset: REST },
  { opacity: 0, translate: '0 -100%' },
]

/** The points of the latest move, rising from the score. */
function Gain(): ReactElement {
  const { formatNumber } = useGameContext('Score')
  const moveCount = useGame2048((state) => state.game.moveCount)
  const gained = useGame2048((state) => state.game.lastMove?.gained)
  const element = useRef<HTMLDivElement>(null)
  const previous = useRef(moveCount)
  const pace = usePace(element)

  useBeforePaint(() => {
    const isNextMove = moveCount === previous.current + 1
    previous.current = moveCount
    const length = isNextMove && gained && pace.current?.length
    if (!length) return
    const rise = start(element.current!, RISE, length)
    if (rise) endAtRest([rise], length)
    return () => rise?.cancel()
  }, [moveCount, gained, pace])

  return (
    <div ref={element} data-2048="gain" aria-hidden>
      {!!gained && `+${formatNumber(gained)}`}
    </div>
  )
}

/** The score, with each move's points rising from it. */
export const Score = /* @__PURE__ */ forwardRef<HTMLDivElement, ComponentPropsWithoutRef<'div'>>(
  function Score({ children, ...props }, ref) {
    const { labels, formatNumber } = useGameContext('Score')
    const score = useGame2048((state) => state.game.score)
    return (
      <Box {...props} ref={ref} kind="score" heading={labels.score} text={formatNumber(score)}>
        <Gain />
        {children}
      </Box>
    )
  },
)

/** The best score. */
export const Best = /* @__PURE__ */ forwardRef<HTMLDivElement, ComponentPropsWithoutRef<'div'>>(
  function Best(props, ref) {
    const { labels, formatNumber } = useGameContext('Best')
    const best = useGame2048((state) => state.best)
    return <Box {...props} ref={ref} kind="best" heading={labels.best} text={formatNumber(best)} />
  },
)

/** `Score` and `Best` in a row. Children, such as `Clock`, follow them. */
export const Scores = /* @__PURE__ */ forwardRef<HTMLDivElement, ComponentPropsWithoutRef<'div'>>(
  function Scores({ children, ...props }, ref) {
    useGameContext('Scores')
    return (
      <div {...props} ref={ref} data-2048="scores">
        <Score />
        <Best />
        {children}
      </div>
    )
  },
)

/** The turns that `moveLimit` has left. Without a limit it renders nothing. */
export const MovesLeft = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>(function MovesLeft(props, ref) {
  const { labels, formatNumber } = useGameContext('MovesLeft')
  const left = useGame2048(({ game }) => movesLeft(game))
  const urgent = useGame2048(({ game }) => isLastMoves(game) && !game.over)
  if (left === null) return null
  return (
    <Box
      {...props}
      ref={ref}
      kind="moves-left"
      heading={labels.movesLeft}
      text={formatNumber(left)}
      urgent={urgent}
    />
  )
})

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

/** The time as `m:ss`: what is left of a `timeLimit`, or else what has been played. */
export const Clock = /* @__PURE__ */ forwardRef<HTMLDivElement, ComponentPropsWithoutRef<'div'>>(
  function Clock(props, ref) {
    const { labels } = useGameContext('Clock')
    const { elapsed, left } = useClock()
    const urgent = useSelected('Clock', isLastSeconds)
    return (
      <Box
        {...props}
        ref={ref}
        kind="clock"
        heading={labels.time}
        text={minutesAndSeconds(left ?? elapsed)}
        urgent={urgent}
      />
    )
  },
)
