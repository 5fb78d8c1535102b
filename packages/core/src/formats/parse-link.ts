import { refuse, type ErrorCode, type Result } from '../errors'
import type { Game } from '../game/types'
import { checksum, CHECKSUM_LENGTH } from './code-digits'
import type { Recording } from './code-version-2'
import { isBytes } from './is-bytes'
import { openCode, type DeserializeOptions } from './deserialize'
import { readCode, refuseByLength, type Demands } from './read-code'

/** A version and a length, at the start of a word. A line may be wrapped inside them. */
const HEAD = /(^|[^A-Za-z\d])\d\d?\s*z\s*(\d[\d\s]*)z/g
/**
 * Only a version and `z`. It finds a code of a later version, or one that was cut before its
 * length.
 */
const BARE_HEAD = /(?:^\W*|[#=])(\d\d?z[A-Za-z\d]*)/
/** Each try can read the rest of the text, so their number is bounded. */
const MOST_TRIES = 8

interface Candidate {
  readonly code: string
  readonly whole: boolean
  /** Where it stops in the text. */
  readonly end: number
}

/** Undoes percent-encoding, which a link gets once more from each redirector that wraps it. */
function unescapeLink(text: string): string {
  return text.replace(/%(?:25)*([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  )
}

/** The next `count` letters and digits, past whatever an app has put between them. */
function gather(text: string, start: number, count: number): { taken: string; end: number } {
  const words = /[A-Za-z\d]+/g
  words.lastIndex = start
  let [taken, end] = ['', start]
  while (taken.length < count) {
    const word = words.exec(text)
    if (!word) break
    const piece = word[0].slice(0, count - taken.length)
    taken += piece
    end = word.index + piece.length
  }
  return { taken, end }
}

/** A code states its own length and ends in a checksum, so nothing after it can be mistaken for it. */
function readCandidate(text: string, head: RegExpExecArray): Candidate {
  const start = head.index + head[1]!.length
  const bodyStart = head.index + head[0].length
  const length = Number(head[2]!.replace(/\s/g, ''))
  const { taken, end } = gather(text, bodyStart, length + CHECKSUM_LENGTH)
  const prefix = text.slice(start, bodyStart)
  if (taken.slice(length) === checksum(taken.slice(0, length))) {
    return { code: prefix + taken, whole: true, end }
  }
  const word = /^[A-Za-z\d]*/.exec(text.slice(bodyStart))![0]
  const wrapped = /^[A-Za-z\d\r\n]*/.exec(text.slice(bodyStart))![0]
  return { code: prefix + wrapped, whole: false, end: bodyStart + word.length }
}

/** The last game code in a text, whole or damaged. */
function findCode(pasted: string): string | undefined {
  const text = unescapeLink(pasted)
  let last: Candidate | undefined
  for (const head of [...text.matchAll(HEAD)].slice(-MOST_TRIES)) {
    if (last && head.index < last.end) continue
    const candidate = readCandidate(text, head)
    // An app's preview repeats the start of a link.
    const isPreview = !candidate.whole && last?.code.startsWith(candidate.code.trimEnd())
    if (!isPreview) last = candidate
  }
  return last?.code ?? BARE_HEAD.exec(text)?.[1]
}

const COPY_AGAIN = 'Copy the whole link or code again, or ask its sender for a new one.'
const ADVICE: Partial<Record<ErrorCode, string>> = {
  'invalid-code': COPY_AGAIN,
  'truncated-code': COPY_AGAIN,
  'altered-code': COPY_AGAIN,
  'newer-version': 'Reload the page or update the app, and try again.',
}

/**
 * Every browser and server runtime has `TextDecoder`, but TypeScript declares it only with the DOM.
 */
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string }

/**
 * A code is ASCII, so it reads the same in every encoding once zero bytes and UTF-16's byte-order
 * mark are dropped. That also works for a log that mixes two encodings.
 */
function toAscii(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes.filter((byte) => byte > 0 && byte < 0xfe))
}

function readLink(input: string | Uint8Array, demands: Demands): Result<Recording> {
  const code = findCode(typeof input === 'string' ? input : toAscii(input))
  return code
    ? readCode(code, demands)
    : refuse('invalid-code', 'This is not a game code or a link to one.')
}

/**
 * Opens the game in a link or a code as people paste them, or in a file's bytes: in a sentence or
 * in brackets, wrapped, percent-encoded, or with a query after it. Of several codes it opens the
 * last. It checks and refuses as `deserialize` does, says what to do next, and never throws.
 */
export function parseLink(
  text: string | Uint8Array,
  options: DeserializeOptions = {},
): Result<Game> {
  const input = typeof text === 'string' || isBytes(text) ? text : ''
  const result = openCode(
    options,
    (demands) => refuseByLength(input, demands.maxMoves) ?? readLink(input, demands),
  )
  if (result.ok) return result
  const { code, message } = result.error
  return ADVICE[code] ? refuse(code, `${message} ${ADVICE[code]}`) : result
}
