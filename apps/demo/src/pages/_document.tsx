import { Head, Html, Main, NextScript } from 'next/document'
import type { ReactElement } from 'react'
import { Footer } from '../site/Footer'
import { DESCRIPTION, HeadTags } from '../site/HeadTags'
import { pathTo } from '../site/paths'

/** What is rendered here needs no script in the browser. */
export default function Document(): ReactElement {
  return (
    <Html lang="en">
      <Head>
        <HeadTags />
        <meta name="description" content={DESCRIPTION} />
        <link rel="manifest" href={pathTo('/manifest.webmanifest')} />
      </Head>
      <body>
        <Main />
        <Footer />
        <NextScript />
      </body>
    </Html>
  )
}
