import type { MetadataRoute } from 'next'
import { pathTo } from '../site/paths'

export const dynamic = 'force-static'

export default function manifest(): MetadataRoute.Manifest {
  return {
    // What browsers took for the id while there was none, so an installed app stays the same app.
    id: pathTo('/'),
    name: '2048',
    short_name: '2048',
    description: 'Slide the tiles, merge equal numbers and reach 2048.',
    start_url: pathTo('/'),
    display: 'standalone',
    background_color: '#12141f',
    theme_color: '#12141f',
    icons: [
      { src: pathTo('/icon-192.png'), sizes: '192x192', type: 'image/png' },
      { src: pathTo('/icon-512.png'), sizes: '512x512', type: 'image/png' },
      {
        src: pathTo('/icon-maskable.png'),
        sizes: '512x512',
        type: 'image/png',
        purpose: 'maskable',
      },
    ],
    shortcuts: [
      { name: 'Daily challenge', url: pathTo('/#daily') },
      { name: 'Stats', url: pathTo('/stats/') },
    ],
  }
}
