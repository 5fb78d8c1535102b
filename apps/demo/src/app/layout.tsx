import '@2048/react/styles.css'
import '../site/base.css'
import '../site/widgets.css'
import '../site/pages.css'
import '../settings/appearance.css'
import type { Metadata } from 'next'
import type { ReactElement, ReactNode } from 'react'
import { DoubleTapGuard } from '../site/DoubleTapGuard'
import { Footer } from '../site/Footer'
import { DESCRIPTION, HeadTags } from '../site/HeadTags'
import { Offline } from '../site/Offline'
import { RoutedHeader } from '../site/RoutedHeader'

export const metadata: Metadata = {
  title: { default: '2048', template: '%s · 2048' },
  description: DESCRIPTION,
}

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    // The visitor's settings are put on this element before React starts.
    <html lang="en" suppressHydrationWarning>
      <head>
        <HeadTags />
      </head>
      <body>
        <RoutedHeader />
        <main>{children}</main>
        <Footer />
        <Offline />
        <DoubleTapGuard />
      </body>
    </html>
  )
}
