import type { Cell } from '@2048/react/core'
import { useRef, type KeyboardEvent, type ReactElement, type Ref } from 'react'
import { Button } from '../site/Button'
import styles from './choices.module.css'
import { placeOf, tilesOf, type Rules } from './position'

/** With Empty, these fill rows of six. A larger tile has to be typed. */
const KEYS = { equal: 17, fibonacci: 23 }

const STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 }

interface KeypadProps {
  cell: Cell
  rules: Rules
  firstKeyRef: Ref<HTMLButtonElement>
  onPick: (value: number) => void
  /** Absent while the board is empty, since there is then nothing else to do. */
  onClose?: () => void
}

/** The tiles that a cell can be given. Typing a number goes to its key, as in a menu. */
export function Keypad({ cell, rules, firstKeyRef, onPick, onClose }: KeypadProps): ReactElement {
  const values = [0, ...tilesOf(rules).slice(0, KEYS[rules.merge ?? 'equal'])]
  const typed = useRef('')

  function steer({ key, ctrlKey, metaKey, altKey, target, currentTarget }: KeyboardEvent): void {
    if (ctrlKey || metaKey || altKey) return
    const keys = [...currentTarget.querySelectorAll('button')]
    const step = STEPS[key]
    if (step) keys[keys.indexOf(target as HTMLButtonElement) + step]?.focus()
    if (key === 'Escape') onClose?.()
    const isDigit = /^\d$/.test(key)
    const indexOf = (digits: string): number =>
      values.findIndex((value) => String(value).startsWith(digits))
    // Some keyboards need Shift for a digit.
    if (!isDigit && key !== 'Shift') typed.current = ''
    if (!isDigit) return
    typed.current = indexOf(typed.current + key) < 0 ? key : typed.current + key
    keys[indexOf(typed.current)]?.focus()
  }

  return (
    <div
      // In a toolbar, a screen reader passes the digits on, and does not jump to a heading.
      role="toolbar"
      aria-label={`Tile for ${placeOf(cell).toLowerCase()}`}
      className={styles.keypad}
      onKeyDown={steer}
    >
      {values.map((value) => (
        <Button key={value} ref={value ? undefined : firstKeyRef} onClick={() => onPick(value)}>
          {value || 'Empty'}
        </Button>
      ))}
      <Button className={`primary ${styles.done}`} disabled={!onClose} onClick={onClose}>
        Done
      </Button>
    </div>
  )
}
