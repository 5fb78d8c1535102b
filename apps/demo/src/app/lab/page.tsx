import type { Metadata } from 'next'
import type { ReactElement } from 'react'
import { Lab } from '../../lab/Lab'

export const metadata: Metadata = { title: 'Lab' }

export default function LabPage(): ReactElement {
  return <Lab />
}
