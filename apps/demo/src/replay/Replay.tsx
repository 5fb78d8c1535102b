'use client'

import { useMemo, type ReactElement } from 'react'
import { useHash } from '../site/use-hash'
import { OpenGame } from './OpenGame'
import { readLink } from './read-link'
import { Viewer } from './Viewer'

export function Replay(): ReactElement {
  const hash = useHash()
  const result = useMemo(() => (hash ? readLink(hash) : undefined), [hash])

  if (hash === null) return <h1 className="visually-hidden">Replay</h1>
  if (result?.ok) return <Viewer key={hash} game={result.value} />
  return <OpenGame key={hash} linkProblem={result?.error.message} />
}
