// The command's three pages and their scripts. Every address in them is relative, so that a proxy may
// serve them from a folder.
import { readFileSync } from 'node:fs'
import { html, raw } from 'hono/html'

/** What `--locale` takes. Each but English has a script, which the build puts beside this file. */
export const LOCALES: readonly string[] = 'ar de en es fr hi it ja ko pt ru tr zh'.split(' ')

interface Settings {
  title: string
  /** Without one, each page takes its browser's language. */
  locale: string | undefined
  /** Where a phone finds the players' page, for a screen that is opened as `localhost`. */
  address: string | undefined
}

const API = './api/2048'
const PLAYERS_SCRIPT = 'contest-2048.js'
const ORGANISERS_SCRIPT = 'contest-organiser.js'

const STYLE = `
  body {
    margin: 0;
    background: light-dark(#fff, #10121d);
    color: light-dark(#1d2236, #f0f2fa);
    font-family: system-ui, sans-serif;
  }
  main {
    margin: 0 auto;
  }
  [data-page='players'] {
    max-width: 500px;
    padding: 12px 16px 32px;
  }
  [data-page='players'] > h1 {
    margin: 4px 0 12px;
    font-size: 1.6rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  @media (height < 500px) and (orientation: landscape) {
    [data-page='players'] {
      max-width: 700px;
    }
  }
  [data-page='organiser'] {
    max-width: 1280px;
    padding: 16px 16px 32px;
  }`

/** A proxy may serve the page as `/cup`, with no final slash. A page that frames it is told its height. */
const PLAYERS_SETUP = `
  const href = location.origin + location.pathname.replace(/[/]?$/, '/')
  document.head.append(Object.assign(document.createElement('base'), { href }))
  document.querySelector('contest-2048').setAttribute('locale', lang)
  if (parent !== window) {
    new ResizeObserver(([{ target }]) => {
      const height = Math.ceil(target.getBoundingClientRect().height)
      parent.postMessage({ type: 'contest-2048:height', height }, '*')
    }).observe(document.body)
  }`

/** Chooses the language, and loads its script before the page's own. */
const loaderOf = (script: string, locale: string | undefined, setup = ''): string => `{
  const wanted = ${locale ? JSON.stringify([locale]) : 'navigator.languages'}
  const known = ${JSON.stringify(LOCALES)}
  const lang = wanted.map((tag) => tag.split('-')[0]).find((tag) => known.includes(tag)) ?? 'en'
  document.documentElement.lang = lang
  ${setup}
  for (const src of [...(lang === 'en' ? [] : ['board-2048.' + lang + '.js']), '${script}']) {
    document.head.append(Object.assign(document.createElement('script'), { src, async: false }))
  }
}`

function pageOf(page: string, { title, locale, address }: Settings): string {
  const isPlayers = page === 'players'
  const loader = isPlayers
    ? loaderOf(PLAYERS_SCRIPT, locale, PLAYERS_SETUP)
    : loaderOf(ORGANISERS_SCRIPT, locale)
  const main = isPlayers
    ? html`<main data-page="players">
        <h1 dir="auto">${title}</h1>
        <contest-2048 url="${API}" keyboard="global"></contest-2048>
      </main>`
    : html`<main
        data-page="${page}"
        data-url="${API}"
        data-title="${title}"
        data-address="${address}"
      ></main>`
  return String(
    html`<!doctype html>
      <html lang="${locale ?? 'en'}">
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>${title}</title>
        <link rel="icon" href="data:," />
        ${raw(`<style>${STYLE}</style>`)} ${main} ${raw(`<script>${loader}</script>`)}
      </html>`,
  )
}

const PAGES = new Map([
  ['/', 'players'],
  ['/screen', 'screen'],
  ['/organiser', 'organiser'],
])

const SCRIPTS = [
  PLAYERS_SCRIPT,
  ORGANISERS_SCRIPT,
  ...LOCALES.filter((lang) => lang !== 'en').map((lang) => `board-2048.${lang}.js`),
]

/** A page that framed the organiser's could trick them into pressing its buttons. */
const UNFRAMED = { 'content-security-policy': "frame-ancestors 'none'", 'x-frame-options': 'DENY' }

/** The page or script at a path, if there is one. */
export function pageFor(path: string, settings: Settings): Response | undefined {
  const page = PAGES.get(path)
  if (page) {
    const headers = {
      'content-type': 'text/html; charset=utf-8',
      ...(page === 'organiser' && UNFRAMED),
    }
    return new Response(pageOf(page, settings), { headers })
  }
  if (path.endsWith('/') && PAGES.has(path.slice(0, -1))) {
    return new Response(null, { status: 308, headers: { location: `..${path.slice(0, -1)}` } })
  }
  const script = SCRIPTS.find((name) => path === `/${name}`)
  if (!script) return
  const text = readFileSync(new URL(script, import.meta.url), 'utf8')
  return new Response(text, { headers: { 'content-type': 'text/javascript; charset=utf-8' } })
}
