import { readFileSync } from 'node:fs'
import type { ReactElement, ReactNode } from 'react'
import { Code } from './Code'
import styles from './embed.module.css'

interface ExampleProps {
  title: string
  about: string
  /** The file in `examples/` that `children` comes from. It is read when the site is built. */
  file: string
  children: ReactNode
}

export function Example({ title, about, file, children }: ExampleProps): ReactElement {
  return (
    <section className={`columns ${styles.example}`} aria-label={title}>
      <div>
        <h2>{title}</h2>
        <p className="note">{about}</p>
      </div>
      <div className="card">
        <div className={styles.blank}>{children}</div>
      </div>
      <Code name={file} code={readFileSync(`src/embed/examples/${file}`, 'utf8').trimEnd()} />
    </section>
  )
}
