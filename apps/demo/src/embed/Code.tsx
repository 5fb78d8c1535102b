import type { ReactElement } from 'react'
import { highlight } from 'sugar-high'
import { CopyButton } from '../site/CopyButton'
import styles from './code.module.css'

export function Code({ name, code }: { name: string; code: string }): ReactElement {
  // The highlighter escapes the code that it wraps.
  const html = highlight(code, { lang: name.endsWith('.css') ? 'css' : 'typescript' })
  return (
    <figure className={styles.code}>
      <figcaption>
        {name}
        <CopyButton text={code}>Copy</CopyButton>
      </figcaption>
      <pre tabIndex={0} role="group" aria-label={name}>
        <code dangerouslySetInnerHTML={{ __html: html }} />
      </pre>
    </figure>
  )
}
