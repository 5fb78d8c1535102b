import type { ReactElement, ReactNode } from 'react'
import styles from './box.module.css'

/** A figure of the site's own, in a box like the score's. */
export function Box({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <dl className={styles.box}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </dl>
  )
}
