import type { Direction } from '@2048/core'
import { forwardRef, type ReactElement } from 'react'
import { createPortal } from 'react-dom'
import { withAsChild } from '../components/as-child'
import { Button, type ButtonProps } from '../components/Button'
import { useGame2048 } from '../headless/use-game-2048'
import { ACCENT, ON_ACCENT } from '../inline-styles'
import { Caveat, Problem } from './Notices'
import { useHint, type HintOptions } from './use-hint'
import { useSolver } from './use-solver'

const TURNS: Record<Direction, number> = { up: 0, right: 90, down: 180, left: 270 }
const PLACES = {
  up: { left: '50%', top: 0, translate: '-50% 0' },
  down: { left: '50%', bottom: 0, translate: '-50% 0' },
  left: { left: 0, top: '50%', translate: '0 -50%' },
  right: { right: 0, top: '50%', translate: '0 -50%' },
}

/** An arrow at the edge that the tiles should go to. */
function HintArrow({ direction }: { direction: Direction }): ReactElement {
  return (
    <svg
      data-2048="hint-arrow"
      data-direction={direction}
      viewBox="0 0 48 48"
      aria-hidden
      style={{
        position: 'absolute',
        ...PLACES[direction],
        width: 'clamp(26px, 9%, 52px)',
        rotate: `${TURNS[direction]}deg`,
        pointerEvents: 'none',
        fill: ACCENT,
        stroke: ON_ACCENT,
        strokeWidth: 3.5,
        strokeLinecap: 'round',
        strokeLinejoin: 'round',
      }}
    >
      <circle cx="24" cy="24" r="22" />
      <path d="M24 34V15m-8 8 8-8 8 8" fill="none" />
    </svg>
  )
}

const Plain = /* @__PURE__ */ forwardRef<HTMLButtonElement, HintOptions & ButtonProps>(
  function HintButton({ effort, children, onFocus, onPointerEnter, ...props }, ref) {
    const { getApi, surface, labels, warmUp } = useSolver('HintButton')
    const { hint, error, request } = useHint({ effort })
    const available = useGame2048((state) => !state.game.over && !state.paused)

    function ask(): void {
      request()
      // On a button, a screen reader keeps the arrow keys for itself.
      surface.refocus()
    }

    return (
      <>
        <Button
          {...props}
          ref={ref}
          kind="hint"
          action={ask}
          available={available}
          onFocus={(event) => {
            onFocus?.(event)
            warmUp()
          }}
          onPointerEnter={(event) => {
            onPointerEnter?.(event)
            warmUp()
          }}
        >
          {children ?? labels.hint}
        </Button>
        {error && <Problem error={error} />}
        {hint && <Caveat game={getApi().game} />}
        {hint && surface.board && createPortal(<HintArrow direction={hint} />, surface.board)}
      </>
    )
  },
)

/** Asks for a hint, which shows as an arrow on the board and is announced. */
export const HintButton = /* @__PURE__ */ withAsChild(Plain)
