import '@2048/react/styles.css'
import '../site/base.css'
import '../site/widgets.css'
import type { Metadata, Viewport } from 'next'
import type { ReactElement, ReactNode } from 'react'
import { Footer } from '../site/Footer'
import { Header } from '../site/Header'
import { Offline } from '../site/Offline'
import { pathTo } from '../site/paths'

export const metadata: Metadata = {
  title: { default: '2048', template: '%s · 2048' },
  description: 'Play 2048 with undo, hints, replays and a daily challenge, or embed it in React.',
  icons: { icon: pathTo('/icon.svg'), apple: pathTo('/icon-192.png') },
}

export const viewport: Viewport = {
  colorScheme: 'light dark',
  themeColor: [
    { media: '(prefers-color-scheme: light)', color: '#f7f8fc' },
    { media: '(prefers-color-scheme: dark)', color: '#12141f' },
  ],
}

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <head>
        {/* A page painted while half parsed would shift as the rest arrives. */}
        <link rel="expect" href="#footer" blocking="render" />
      </head>
      <body>
        <Header />
        <main>{children}</main>
        <Footer />
        <Offline />
      </body>
    </html>
  )
}
