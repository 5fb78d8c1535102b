// The one page on Next's Pages Router, whose runtime is a fifth smaller than the App Router's.
import Head from 'next/head'
import Router, { useRouter } from 'next/router'
import { useEffect, type ReactElement } from 'react'
import { Play } from '../play/Play'
import { Header } from '../site/Header'

export default function PlayPage(): ReactElement {
  // The hash is the game's. Going back, the router would put in the one that it last saw.
  useEffect(() => Router.beforePopState(() => false), [])
  // With a query, the router writes the whole address once more as it starts, hash and all.
  const { isReady } = useRouter()
  return (
    <>
      <Head>
        <title>2048</title>
        <meta name="viewport" content="width=device-width, initial-scale=1" />
      </Head>
      <Header current="/" />
      <main>
        <Play isAddressSettled={isReady} />
      </main>
    </>
  )
}
