import type { ReactElement, ReactNode } from 'react'
import styles from './stats.module.css'

/** A row of large numbers, each under its name. */
export function Figures({ figures }: { figures: Record<string, ReactNode> }): ReactElement {
  return (
    <dl className={styles.figures}>
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  )
}
