import { Head, Html, Main, NextScript } from 'next/document'
import type { ReactElement } from 'react'
import { HeadTags } from '../site/HeadTags'

export default function Document(): ReactElement {
  return (
    <Html lang="en">
      <Head>
        <HeadTags />
      </Head>
      <body>
        <Main />
        <NextScript />
      </body>
    </Html>
  )
}
