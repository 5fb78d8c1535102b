import type { Direction } from '@2048/react/core'
import type { ReactElement } from 'react'
import styles from './lab.module.css'

const NAMES: [Direction, string][] = [
  ['left', 'Left'],
  ['up', 'Up'],
  ['down', 'Down'],
  ['right', 'Right'],
]

interface DirectionPickerProps {
  value: Direction
  onChange: (direction: Direction) => void
}

export function DirectionPicker({ value, onChange }: DirectionPickerProps): ReactElement {
  return (
    <div role="group" aria-label="Direction" className={styles.directions}>
      {NAMES.map(([direction, name]) => (
        <button
          key={direction}
          className="button"
          aria-pressed={direction === value}
          onClick={() => onChange(direction)}
        >
          {name}
        </button>
      ))}
    </div>
  )
}
