// The script of the big screen and the organiser's page that `2048-contest` serves. It defines no element:
// it fills the page's <main>, whose data attributes say how.
import { ContestScreen, Organiser } from '@2048/react/organiser'
import styles from '@2048/react/styles.css?inline'
import { render } from 'preact/compat'
import type { ReactElement } from 'react'
import { useLocale } from './use-locale'

const main = document.querySelector('main')!
const { page, url = '', title, address: networkAddress } = main.dataset

/** A phone cannot open the address by which this computer names itself. */
const isLocal = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname)
const address = (isLocal && networkAddress) || '.'

function Page(): ReactElement {
  const shared = { url, title, address, locale: useLocale(document.documentElement.lang) }
  if (page === 'screen') return <ContestScreen {...shared} />
  return <Organiser {...shared} screenAddress="screen" />
}

const sheet = new CSSStyleSheet()
sheet.replaceSync(styles)
document.adoptedStyleSheets = [sheet]
render(<Page />, main)
