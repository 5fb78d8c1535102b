import { forwardRef, type ComponentPropsWithoutRef } from 'react'
import { useGameContext } from '../../bindings/context'
import { useGame2048 } from '../../bindings/use-game-2048'
import { isLastMoves, movesLeft } from '../../controller/view'
import { Box } from './Box'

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
