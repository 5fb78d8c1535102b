import type { MetadataRoute } from 'next'
import { pathTo } from '../site/paths'

export const dynamic = 'force-static'

export default function manifest(): MetadataRoute.Manifest {
  return {
    name: '2048',
    short_name: '2048',
    description: 'Slide the tiles, merge equal numbers and reach 2048.',
    start_url: pathTo('/'),
    display: 'standalone',
    background_color: '#12141f',
    theme_color: '#12141f',
    icons: [192, 512].map((side) => ({
      src: pathTo(`/icon-${side}.png`),
      sizes: `${side}x${side}`,
      type: 'image/png',
    })),
  }
}
