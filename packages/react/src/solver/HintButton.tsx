import { forwardRef, type ComponentPropsWithoutRef } from 'react'
import { createPortal } from 'react-dom'
import { Button } from '../components/Button'
import { useGame2048 } from '../bindings/use-game-2048'
import { HintArrow } from './HintArrow'
import { useHint, type HintOptions } from './use-hint'
import { useSolver } from './use-solver'

/** Asks for a hint, which shows as an arrow on the board and is announced. */
export const HintButton = /* @__PURE__ */ forwardRef<
  HTMLButtonElement,
  HintOptions & ComponentPropsWithoutRef<'button'>
>(function HintButton({ effort, children, ...props }, ref) {
  const { surface, labels } = useSolver('HintButton')
  const { hint, request } = useHint({ effort })
  const available = useGame2048((state) => !state.game.over && !state.paused)
  return (
    <>
      <Button {...props} ref={ref} kind="hint" action={request} available={available}>
        {children ?? labels.hint}
      </Button>
      {hint && surface.board && createPortal(<HintArrow direction={hint} />, surface.board)}
    </>
  )
})
