import { forwardRef, type ComponentPropsWithoutRef, type ReactElement } from 'react'
import { useGameContext } from '../bindings/context'
import { useGame2048 } from '../bindings/use-game-2048'
import { Gain } from './Gain'

function Stat({ kind }: { kind: 'score' | 'best' }): ReactElement {
  const { labels } = useGameContext('Scores')
  const value = useGame2048((state) => (kind === 'best' ? state.best : state.game.score))
  return (
    <div data-2048="stat">
      <div data-2048="label">{labels[kind]}</div>
      <div data-2048={kind} data-digits={String(value).length}>
        {value}
      </div>
      {kind === 'score' && <Gain />}
    </div>
  )
}

/** The score, with each move's points rising from it, and the best score. */
export const Scores = /* @__PURE__ */ forwardRef<HTMLDivElement, ComponentPropsWithoutRef<'div'>>(
  function Scores({ children, ...props }, ref) {
    return (
      <div {...props} ref={ref} data-2048="scores">
        <Stat kind="score" />
        <Stat kind="best" />
        {children}
      </div>
    )
  },
)
