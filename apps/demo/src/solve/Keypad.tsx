import type { Cell } from '@2048/react/core'
import type { ReactElement, Ref } from 'react'
import styles from './choices.module.css'
import { placeOf, tilesOf, type Rules } from './position'

/** With Empty, these fill rows of six. A larger tile has to be typed. */
const KEYS = { equal: 17, fibonacci: 23 }

interface KeypadProps {
  cell: Cell
  rules: Rules
  firstKeyRef: Ref<HTMLButtonElement>
  onPick: (value: number) => void
  onClose: () => void
}

/** The tiles that a cell can be given. */
export function Keypad({ cell, rules, firstKeyRef, onPick, onClose }: KeypadProps): ReactElement {
  const values = [0, ...tilesOf(rules).slice(0, KEYS[rules.merge ?? 'equal'])]
  return (
    <div
      role="group"
      aria-label={`Tile for ${placeOf(cell).toLowerCase()}`}
      className={styles.keypad}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      {values.map((value) => (
        <button
          key={value}
          ref={value ? undefined : firstKeyRef}
          className="button"
          onClick={() => onPick(value)}
        >
          {value || 'Empty'}
        </button>
      ))}
      <button className={`button primary ${styles.done}`} onClick={onClose}>
        Done
      </button>
    </div>
  )
}
