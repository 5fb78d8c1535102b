import type { Metadata } from 'next'

export { Lab as default } from '../../lab/Lab'

export const metadata: Metadata = { title: 'Lab' }
