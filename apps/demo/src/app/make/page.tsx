import type { Metadata } from 'next'
import type { ReactElement } from 'react'
import { Maker } from '../../make/Maker'

export const metadata: Metadata = { title: 'Make your own' }

export default function MakePage(): ReactElement {
  return <Maker />
}
