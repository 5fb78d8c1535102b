// A made game as one HTML page. The element's attributes both play it and say what to edit.
import { decodeText } from '@2048/core'
import * as v from 'valibot'
import { elementOf } from '../embed/html-code'
import { wholePageOf } from '../embed/page'
import { USUAL_RULES } from '../made/board-rules'
import {
  faceOf,
  gamePropsOf,
  storageKeyOf,
  tileOf,
  titleOf,
  type MadeGame,
} from '../made/made-game'
import { checkLength, readGame, readVersion, VERSION } from '../made/schema'
import { readReleasedGame } from '../migrations/made-games'
import { parseJson } from '../site/json'
import { checkSize, demand } from '../site/refusal'

const FORMAT = '2048-made-game'

/** Thirty pictures that do not compress at all come to 24 MB. */
const MOST_MEGABYTES = 30
/** The format and the title are within so many bytes of a file's start. */
const HEAD_BYTES = 65_536

/** What the tiles do not show: the game's id, and its title and names as they were typed. */
const Facts = v.object({ id: v.string(), title: v.string(), names: v.array(v.string()) })

/** `script` is the text of `board-2048.js`. */
export function pageOf(game: MadeGame, script: string): string {
  const { id, title, faces } = game
  const names = faces.map(({ name }) => name)
  return wholePageOf({
    title: titleOf(game),
    head: [`<meta name="${FORMAT}" content="${VERSION}">`],
    body: [
      ...elementOf({
        dataGame: { id, title, names } satisfies v.InferOutput<typeof Facts>,
        ...gamePropsOf(game),
        storageKey: storageKeyOf(game),
        keyboard: 'global',
        ladder: true,
        share: true,
      }),
      '<noscript>This is only a preview. Open the file in a web browser to play.</noscript>',
      // These two would end the script early, or keep it from ending.
      `<script>\n${script.replace(/<(\/script|!--)/gi, '\\x3C$1')}\n</script>`,
    ],
  })
}

/** The HTML is only parsed: nothing in it runs or loads. */
const parse = (html: string): Document => new DOMParser().parseFromString(html, 'text/html')

/** Parses the opening tag alone, so that no file can make a document of a million elements. */
function boardIn(html: string): Element {
  const start = html.indexOf('<board-2048')
  const [tag] = /^<board-2048(?:[^>"']|"[^"]*"|'[^']*'){0,9999}>/.exec(html.slice(start)) ?? ['']
  const board = parse(tag).querySelector('board-2048')
  demand(board, 'It is cut short.')
  return board
}

function jsonIn<Schema extends v.GenericSchema>(
  board: Element,
  attribute: string,
  schema: Schema,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, parseJson(board.getAttribute(attribute) ?? '[]'))
  demand(result.success, `Its ${attribute} attribute is damaged.`)
  return result.output
}

const Tiles = v.array(v.looseObject({ name: v.string() }))

async function textOf(blob: Blob): Promise<string> {
  const bytes = await blob.arrayBuffer().catch(() => undefined)
  demand(bytes, 'It could not be read.')
  return decodeText(new Uint8Array(bytes))
}

export function isGameFile({ name, type }: File): boolean {
  return type === 'text/html' || /\.html?$/i.test(name)
}

/** A file of version 1 has no id, and may turn out to be one of `known`. Throws a `Refusal`. */
export async function readGameFile(file: File, known: MadeGame[]): Promise<MadeGame> {
  checkSize(file, MOST_MEGABYTES)
  const start = await textOf(file.slice(0, HEAD_BYTES))
  const head = parse(start.split('<board-2048')[0]!)
  const format = head.querySelector(`meta[name="${FORMAT}"]`)
  demand(format, 'It is not a game that was saved with “Download the file”.')
  const version = readVersion(format.getAttribute('content'))

  const board = boardIn(await textOf(file))
  const size = board.getAttribute('size')?.split('x').map(Number) ?? [USUAL_RULES.rows]
  const content = {
    faces: jsonIn(board, 'tile-set', Tiles).map(faceOf),
    rows: size[0],
    columns: size.at(-1),
    merge: board.getAttribute('merge') ?? undefined,
    walls: jsonIn(board, 'walls', v.nonOptional(v.unknown())),
  }
  checkLength(content)
  if (version < VERSION) return readReleasedGame({ ...content, title: head.title }, known)

  const { id, title, names } = jsonIn(board, 'data-game', Facts)
  const faces = content.faces.map((face, index) => {
    const typed = { ...face, name: names[index] ?? face.name }
    // A tile that someone has changed in the file's text keeps that change.
    return faceOf(tileOf(typed, index)).name === face.name ? typed : face
  })
  return readGame({ ...content, id, title, faces })
}
