import type { ReactElement } from 'react'
import type { Entry } from '../games/entry'
import styles from './top-tile.module.css'

/** A game's highest tile, small. It is gold if the game was won. */
export function TopTile({ game: { topTile, won } }: { game: Entry }): ReactElement {
  return (
    <span className={styles.tile} data-grade={won ? 'won' : topTile >= 512 ? 'high' : 'low'}>
      <span className="visually-hidden">Top tile </span>
      {topTile}
    </span>
  )
}
