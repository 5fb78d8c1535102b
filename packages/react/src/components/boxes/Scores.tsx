import { forwardRef, type ComponentPropsWithoutRef } from 'react'
import { useGameContext } from '../../bindings/context'
import { useGame2048 } from '../../bindings/use-game-2048'
import { Gain } from '../Gain'
import { Box } from './Box'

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
