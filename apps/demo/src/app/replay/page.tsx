import type { Metadata } from 'next'
import type { ReactElement } from 'react'
import { Replay } from '../../replay/Replay'

export const metadata: Metadata = { title: 'Replay' }

export default function ReplayPage(): ReactElement {
  return <Replay />
}
