import '@2048/react/styles.css'
import '../site/base.css'
import '../site/widgets.css'
import '../settings/appearance.css'
import type { AppProps } from 'next/app'
import type { ReactElement } from 'react'

export default function App({ Component }: AppProps): ReactElement {
  return <Component />
}
