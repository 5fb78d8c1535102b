import { checksum, CHECKSUM_LENGTH } from './code-digits'

/** A version and a length, at the start of a word. A line may be wrapped inside them. */
const HEAD = /(^|[^A-Za-z\d])\d\d?\s*z\s*(\d[\d\s]*)z/g
/** All that is sure of a later version, or left of a code that was cut early. */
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
export function findCode(pasted: string): string | undefined {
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
