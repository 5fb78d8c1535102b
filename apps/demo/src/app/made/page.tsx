import type { Metadata } from 'next'

export { Player as default } from '../../make/Player'

// The player names the tab after its game, and a title from here would replace that.
export const metadata: Metadata = { title: null }
