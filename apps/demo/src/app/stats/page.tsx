import type { Metadata } from 'next'

export { Stats as default } from '../../stats/Stats'

export const metadata: Metadata = { title: 'Stats' }
