import type { Direction } from '@2048/react/core'
import type { ReactElement } from 'react'
import { DIRECTION_NAMES, DIRECTIONS } from './directions'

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
