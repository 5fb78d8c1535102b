import type { ReactElement } from 'react'
import styles from './top-tile.module.css'

function gradeOf(value: number): string {
  if (value >= 2048) return 'won'
  return value >= 512 ? 'high' : 'low'
}

/** A game's highest tile, small. */
export function TopTile({ value }: { value: number }): ReactElement {
  return (
    <span className={styles.tile} data-grade={gradeOf(value)}>
      <span className="visually-hidden">Top tile </span>
      {value}
    </span>
  )
}
