import type { Direction } from '@2048/core/grid'
import type { ReactElement } from 'react'

const DIRECTION_NAMES: Record<Direction, string> = {
  left: 'Left',
  up: 'Up',
  down: 'Down',
  right: 'Right',
}

export const DIRECTIONS = Object.keys(DIRECTION_NAMES) as Direction[]

interface DirectionPickerProps {
  value: Direction
  onChange: (direction: Direction) => void
}

export function DirectionPicker({ value, onChange }: DirectionPickerProps): ReactElement {
  return (
    <div role="group" aria-label="Direction" className="segments">
      {DIRECTIONS.map((direction) => (
        <button
          key={direction}
          aria-pressed={direction === value}
          onClick={() => onChange(direction)}
        >
          {DIRECTION_NAMES[direction]}
        </button>
      ))}
    </div>
  )
}
