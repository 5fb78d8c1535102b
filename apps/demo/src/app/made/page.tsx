import type { Metadata } from 'next'
import type { ReactElement } from 'react'
import { Player } from '../../make/Player'

// The player names the tab after its game, and a title from here would replace that.
export const metadata: Metadata = { title: null }

export default function MadePage(): ReactElement {
  return <Player />
}
