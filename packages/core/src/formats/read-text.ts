import { refuse, show, type Result } from '../errors'
import { decodeText } from './decode-text'
import { isBytes } from './is-bytes'

const MAX_LENGTH = 65_536

/* eslint-disable no-control-regex -- finding control characters is the point */
const COLOUR = /\x1b\[[\d;]*m/g
const CONTROL = /[\0-\x08\x0e-\x1f]/
/** Byte-order marks, zero-width and direction marks, and the end-of-file mark of DOS. */
const INVISIBLE = /[\ufeff\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]|\x1a$/g
/* eslint-enable no-control-regex */

/** A string, or a file's bytes, as plain text with `\n` line ends and no Markdown fence. */
export function readText(input: string | Uint8Array): Result<string> {
  if (typeof input !== 'string' && !isBytes(input)) {
    return refuse('invalid-text', `Expected a string or a Uint8Array, but got ${show(input)}.`)
  }
  if (input.length > MAX_LENGTH) {
    return refuse('too-large', 'The text is larger than 64 kB, which is more than any board needs.')
  }
  const text = (typeof input === 'string' ? input : decodeText(input))
    .replace(COLOUR, '')
    .replace(INVISIBLE, '')
    .replace(/\r\n|[\r\v\f\x85\u2028\u2029]/g, '\n')
    .replace(/[^\S\n\t]/g, ' ')
    .replace(/^ *```\w* *$/gm, '')
  if (CONTROL.test(text)) {
    return refuse(
      'invalid-text',
      'This is not plain text. Save a workbook or document as CSV or text, in UTF-8.',
    )
  }
  return { ok: true, value: text }
}
