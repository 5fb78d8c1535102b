import type { ReactElement } from 'react'
import { highlight } from 'sugar-high'
import { CopyButton } from '../site/CopyButton'
import styles from './code.module.css'

const LANGUAGES: Record<string, 'css' | 'html'> = { css: 'css', html: 'html' }

export function Code({ name, code }: { name: string; code: string }): ReactElement {
  // The highlighter escapes the code that it wraps.
  const html = highlight(code, { lang: LANGUAGES[name.split('.').at(-1)!] ?? 'typescript' })
  return (
    <figure className={styles.code}>
      <figcaption className="heading">
        <span translate="no">{name}</span>
        <CopyButton text={code}>Copy</CopyButton>
      </figcaption>
      <pre tabIndex={0} role="group" aria-label={name} translate="no">
        <code dangerouslySetInnerHTML={{ __html: html }} />
      </pre>
    </figure>
  )
}
