import type { CSSProperties, ReactElement } from 'react'
import { explain } from '../contest/labels'
import type { Reply } from '../contest/server'
import { PANEL } from '../inline-styles'
import { useLook, type Strings } from './Page'

/** Why a request did not succeed; empty if it did. */
export function troubleOf({ failure, refusal }: Reply<unknown>, labels: Strings): string {
  if (refusal?.code === 'not-organiser') return labels.notOrganiser
  const problem = refusal ?? failure?.cause ?? null
  return explain({ problem, offline: !!failure, info: null }, labels)
}

interface TroubleProps {
  reply: Reply<unknown>
  /** Where the notice of a trouble stands. */
  place: CSSProperties
}

/** Says that a page is loading or has lost its server. It is always there, so that a screen reader hears it change. */
export function Trouble({ reply, place }: TroubleProps): ReactElement {
  const { labels } = useLook()
  const trouble = troubleOf(reply, labels)
  const text = trouble || (!reply.value && labels.loading)
  return (
    <div
      data-2048={text ? 'contest-notice' : 'spoken'}
      role="status"
      style={trouble ? { ...PANEL, zIndex: 1, fontWeight: 600, ...place } : undefined}
    >
      {text}
    </div>
  )
}
