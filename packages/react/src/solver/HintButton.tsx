import { forwardRef } from 'react'
import { createPortal } from 'react-dom'
import { withAsChild } from '../components/as-child'
import { Button, type ButtonProps } from '../components/Button'
import { useGame2048 } from '../bindings/use-game-2048'
import { HintArrow } from './HintArrow'
import { Problem } from './Problem'
import { useHint, type HintOptions } from './use-hint'
import { useSolver } from './use-solver'

const Plain = /* @__PURE__ */ forwardRef<HTMLButtonElement, HintOptions & ButtonProps>(
  function HintButton({ effort, children, ...props }, ref) {
    const { surface, labels } = useSolver('HintButton')
    const { hint, error, request } = useHint({ effort })
    const available = useGame2048((state) => !state.game.over && !state.paused)
    return (
      <>
        <Button {...props} ref={ref} kind="hint" action={request} available={available}>
          {children ?? labels.hint}
        </Button>
        {error && <Problem error={error} />}
        {hint && surface.board && createPortal(<HintArrow direction={hint} />, surface.board)}
      </>
    )
  },
)

/** Asks for a hint, which shows as an arrow on the board and is announced. */
export const HintButton = /* @__PURE__ */ withAsChild(Plain)
