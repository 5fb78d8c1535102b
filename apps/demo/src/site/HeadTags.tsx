import type { ReactElement } from 'react'
import { EARLY_APPEARANCE } from '../settings/early'
import { pathTo } from './paths'

export const DESCRIPTION =
  'Play 2048 with power-ups, a daily challenge, statistics and a coach, or embed it in React.'

/** What the head of every page holds, under either router. */
export function HeadTags(): ReactElement {
  return (
    <>
      <meta name="color-scheme" content="light dark" />
      <meta name="theme-color" media="(prefers-color-scheme: light)" content="#f7f8fc" />
      <meta name="theme-color" media="(prefers-color-scheme: dark)" content="#12141f" />
      <link rel="icon" href={pathTo('/icon.svg')} />
      <link rel="apple-touch-icon" href={pathTo('/icon-maskable.png')} />
      {/* A page painted while half parsed would shift as the rest arrives. */}
      <link rel="expect" href="#footer" blocking="render" />
      <script dangerouslySetInnerHTML={{ __html: EARLY_APPEARANCE }} />
    </>
  )
}
