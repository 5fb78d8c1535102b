import type { Metadata } from 'next'
import type { ReactElement } from 'react'
import { Player } from '../../make/Player'

export const metadata: Metadata = { title: 'A made game' }

export default function MadePage(): ReactElement {
  return <Player />
}
