import type { Metadata } from 'next'
import type { ReactElement } from 'react'
import { Stats } from '../../stats/Stats'

export const metadata: Metadata = { title: 'Stats' }

export default function StatsPage(): ReactElement {
  return <Stats />
}
