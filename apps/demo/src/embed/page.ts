// A whole HTML page around a game, for a file that is opened or hosted as it is.
import { escaped } from './html-code'

/** A screen on its side, where a board as wide as the page would not fit. */
export const WIDE = '(orientation: landscape) and (min-width: 480px)'

const STYLE = `body {
  margin: 0;
  padding: 8px 12px;
  background: light-dark(#f7f8fc, #12141f);
  color: light-dark(#1d2236, #f0f2fa);
  font-family: system-ui, sans-serif;
}
main { display: grid; grid-template-columns: minmax(0, 500px); justify-content: center; gap: 8px; }
h1 { margin: 0; font-size: clamp(1.125rem, 4svh, 1.75rem); line-height: 1.2; overflow-wrap: anywhere; }
@media ${WIDE} {
  main {
    --height: clamp(220px, 100svh - max(1.35rem, 4.8svh) - 24px, 560px);
    grid-template: auto var(--height) / minmax(0, calc(var(--height) + 252px));
  }
}`

/** Upright, the board has the whole width, and a long ladder scrolls with the page. */
const FIT = `const wide = matchMedia('${WIDE}')
wide.onchange = () => document.querySelector('board-2048').setAttribute('fit', wide.matches ? 'contain' : 'width')
wide.onchange()`

interface Page {
  title: string
  /** The game's colour scheme, which the page shares. Default the system's. */
  scheme?: string
  lang?: string
  /** Lines of HTML. */
  head?: string[]
  body: string[]
}

export function wholePageOf(page: Page): string {
  const { title, scheme = 'light dark', lang = 'en', head = [], body } = page
  return [
    '<!doctype html>',
    `<html lang="${lang}">`,
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta name="color-scheme" content="${scheme}">`,
    ...head,
    '<link rel="icon" href="data:,">',
    `<title>${escaped(title)}</title>`,
    `<style>\n${STYLE}\n</style>`,
    '<main>',
    `<h1 dir="auto">${escaped(title)}</h1>`,
    ...body,
    '</main>',
    `<script type="module">\n${FIT}\n</script>`,
    '</html>\n',
  ].join('\n')
}
