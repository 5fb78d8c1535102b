import type { ReactElement } from 'react'
import { sizeName } from '../site/format'
import { replaceHash } from '../site/use-hash'
import type { Mode } from './mode'
import styles from './play.module.css'
import { chosenSize, RECTANGLES, SQUARES, type Size } from './sizes'

const GROUPS = { Square: SQUARES, 'Rows × columns': RECTANGLES }
const idOf = ({ rows, columns }: Size): string => `${rows}x${columns}`

interface ModeBarProps {
  mode: Mode
  size: Size
  day: string
}

export function ModeBar({ mode, size, day }: ModeBarProps): ReactElement {
  function choose(id: string): void {
    chosenSize.set([...SQUARES, ...RECTANGLES].find((choice) => idOf(choice) === id)!)
  }

  return (
    <div className={styles.modes}>
      <div role="group" aria-label="Mode" className={styles.switch}>
        <button aria-pressed={mode === 'classic'} onClick={() => replaceHash('')}>
          Classic
        </button>
        <button aria-pressed={mode === 'daily'} onClick={() => replaceHash('daily')}>
          Daily
        </button>
      </div>
      {mode === 'classic' ? (
        <select
          className="button"
          aria-label="Board size"
          value={idOf(size)}
          onChange={(event) => choose(event.target.value)}
        >
          {Object.entries(GROUPS).map(([label, sizes]) => (
            <optgroup key={label} label={label}>
              {sizes.map((choice) => (
                <option key={idOf(choice)} value={idOf(choice)}>
                  {sizeName(choice)}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      ) : (
        <span className={styles.badge}>{mode === 'daily' ? day : 'Side game'}</span>
      )}
    </div>
  )
}
