import type { ReactElement } from 'react'
import styles from './figures.module.css'
import { count } from './format'

interface FiguresProps {
  /** One that is absent shows as a dash. */
  figures: Record<string, number | string | undefined>
  /** The name of the one to show in gold. */
  winner?: string
}

/** A row of large numbers, each under its name. */
export function Figures({ figures, winner }: FiguresProps): ReactElement {
  return (
    <dl className={styles.figures}>
      {Object.entries(figures).map(([name, figure = '–']) => (
        <div key={name} data-ahead={name === winner}>
          <dt>{name}</dt>
          <dd>{typeof figure === 'number' ? count(figure) : figure}</dd>
        </div>
      ))}
    </dl>
  )
}
