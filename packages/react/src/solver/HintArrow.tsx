import type { Direction } from '@2048/core'
import type { ReactElement } from 'react'
import { ACCENT, ON_ACCENT } from './looks'

const TURNS: Record<Direction, number> = { up: 0, right: 90, down: 180, left: 270 }
const PLACES = {
  up: { left: '50%', top: 0, translate: '-50% 0' },
  down: { left: '50%', bottom: 0, translate: '-50% 0' },
  left: { left: 0, top: '50%', translate: '0 -50%' },
  right: { right: 0, top: '50%', translate: '0 -50%' },
}

/** An arrow at the wall that the tiles should go to. */
export function HintArrow({ direction }: { direction: Direction }): ReactElement {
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
