import { refuse, type ErrorCode, type Result } from '../errors'
import type { Game } from '../game/types'
import type { Recording } from './code-version-2'
import { decodeText, isBytes } from './decode-text'
import { openCode, type DeserializeOptions } from './deserialize'
import { findCode } from './find-code'
import { readCode, refuseByLength, type Demands } from './read-code'

const COPY_AGAIN = 'Copy the whole link or code again, or ask its sender for a new one.'
const ADVICE: Partial<Record<ErrorCode, string>> = {
  'invalid-code': COPY_AGAIN,
  'truncated-code': COPY_AGAIN,
  'altered-code': COPY_AGAIN,
  'newer-version': 'Reload the page or update the app, and try again.',
}

/**
 * A code is ASCII. Without zero bytes and UTF-16's mark it reads the same in any encoding, even in a
 * log that was written in one and added to in another.
 */
function toAscii(bytes: Uint8Array): string {
  return decodeText(bytes.filter((byte) => byte > 0 && byte < 0xfe))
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
