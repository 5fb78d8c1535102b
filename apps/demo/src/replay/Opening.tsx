import type { ReactElement } from 'react'
import styles from './replay.module.css'

export function Opening(): ReactElement {
  return (
    <label className={styles.opening}>
      <span className="note">Checking every move of a long game…</span>
      <progress />
    </label>
  )
}
