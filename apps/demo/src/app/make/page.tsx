import type { Metadata } from 'next'

export { Maker as default } from '../../make/Maker'

export const metadata: Metadata = { title: 'Make your own' }
