import { useEffect, type ReactElement } from 'react'
import { sizeName } from '../site/format'
import styles from './play.module.css'
import { chooseSize, keepSize, RECTANGLES, SQUARES, type Size } from './sizes'

const GROUPS = { Square: SQUARES, 'Rows × columns': RECTANGLES }
const idOf = ({ rows, columns }: Size): string => `${rows}x${columns}`

function choose(id: string): void {
  chooseSize([...SQUARES, ...RECTANGLES].find((choice) => idOf(choice) === id)!)
}

export function SizeMenu({ size }: { size: Size }): ReactElement {
  useEffect(keepSize, [])
  return (
    <select
      className={`button ${styles.size}`}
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
  )
}
