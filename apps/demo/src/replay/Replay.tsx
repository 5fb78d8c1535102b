'use client'

import type { ReactElement } from 'react'
import { useHash } from '../site/use-hash'
import { MendAddress } from './MendAddress'
import { OpenGame } from './OpenGame'
import { Opening } from './Opening'
import { useLink } from './use-link'
import { Viewer } from './Viewer'

export function Replay(): ReactElement {
  const hash = useHash()
  const link = useLink(hash ?? '')

  if (hash === null) return <h1 className="visually-hidden">Replay</h1>
  if (link === 'opening') {
    return (
      <div className="page">
        <h1>Replay</h1>
        <Opening />
      </div>
    )
  }
  if (link?.ok) return <Viewer key={hash} {...link.value} />
  return (
    <>
      <MendAddress />
      <OpenGame key={hash} linkProblem={link?.error.message} />
    </>
  )
}
