// A made game as one HTML page. The element's attributes both play it and say what to edit.
import { USUAL_RULES } from '../embed/board-rules'
import { elementOf, escaped } from '../embed/html-code'
import {
  checkSize,
  checkVersion,
  demand,
  faceOf,
  gamePropsOf,
  readGame,
  Refusal,
  storageKeyOf,
  titleOf,
  VERSION,
  type MadeGame,
} from './made-game'

const FORMAT = '2048-made-game'

const STYLE = `:root { color-scheme: light dark; }
body {
  max-width: clamp(280px, 100svh - 240px, 500px);
  margin: 0 auto;
  padding: 12px;
  background: light-dark(#f7f8fc, #12141f);
  color: light-dark(#1d2236, #f0f2fa);
  font-family: system-ui, sans-serif;
}
h1 { margin: 4px 0 14px; font-size: 28px; overflow-wrap: anywhere; }`

/** `script` is the text of `board-2048.js`. */
export function pageOf(game: MadeGame, script: string): string {
  const title = escaped(titleOf(game))
  const props = { ...gamePropsOf(game), storageKey: storageKeyOf(game), keyboard: 'global' }
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta name="${FORMAT}" content="${VERSION}">`,
    '<link rel="icon" href="data:,">',
    `<title>${title}</title>`,
    `<style>\n${STYLE}\n</style>`,
    '<main>',
    `<h1 dir="auto">${title}</h1>`,
    ...elementOf({ ...props, ladder: true, share: true }),
    '<noscript>This is only a preview. Open the file in a web browser to play.</noscript>',
    '</main>',
    // These two would end the script early, or keep it from ending.
    `<script>\n${script.replace(/<(\/script|!--)/gi, '\\x3C$1')}\n</script>`,
    '</html>\n',
  ].join('\n')
}

function jsonIn(board: Element, attribute: string): unknown {
  try {
    return JSON.parse(board.getAttribute(attribute) ?? '[]')
  } catch {
    throw new Refusal(`Its ${attribute} attribute is damaged.`)
  }
}

/** The page is only parsed: nothing in it runs or loads. Throws a `Refusal`. */
export function readPage(html: string): MadeGame {
  const page = new DOMParser().parseFromString(html, 'text/html')
  checkVersion(page.querySelector(`meta[name="${FORMAT}"]`)?.getAttribute('content'))
  const board = page.querySelector('board-2048')
  demand(board, 'It is cut short.')
  const tileSet = jsonIn(board, 'tile-set')
  const size = board.getAttribute('size')?.split('x').map(Number) ?? [USUAL_RULES.rows]
  return readGame({
    title: page.title,
    faces: Array.isArray(tileSet) && tileSet.map((tile) => faceOf(Object(tile))),
    rows: size[0],
    columns: size.at(-1),
    merge: board.getAttribute('merge') ?? undefined,
    walls: jsonIn(board, 'walls'),
  })
}

export function isGameFile({ name, type }: File): boolean {
  return type === 'text/html' || /\.html?$/i.test(name)
}

export async function readGameFile(file: File): Promise<MadeGame> {
  checkSize(file)
  const html = await file.text().catch(() => undefined)
  demand(html !== undefined, 'It could not be read.')
  return readPage(html)
}
