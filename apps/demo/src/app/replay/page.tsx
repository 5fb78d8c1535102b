import type { Metadata } from 'next'

export { ReplayPage as default } from '../../replay/ReplayPage'

export const metadata: Metadata = { title: 'Replay' }
