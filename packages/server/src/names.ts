// Players' names, and other text that people type or paste.
import { MAX_NAME_LENGTH, type Refused } from '@2048/core/internal'
import { Refusal } from './refusal'

/** Direction marks and the like come along with pasted text, unseen. Joiners are needed, and stay. */
const UNSEEN = /[\p{Bidi_Control}\u200b\u2060\ufeff]/gu
/** Controls, and halves of a character. */
const FORBIDDEN = /[\p{Cc}\p{Cs}]/gu
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]/u
/** Normalising takes a time that grows with the square of the length, so longer text is not tried. */
const UNITS_PER_CHARACTER = 8

const tidy = (text: string): string =>
  text.replace(UNSEEN, '').normalize().replace(/\s+/g, ' ').trim()

/** Typed text as one clean line, or the reason why it cannot be. It may be empty. */
export function readLine(typed: string, most: number): string | Required<Pick<Refused, 'reason'>> {
  if (typed.length > most * UNITS_PER_CHARACTER) return { reason: 'too-long' }
  const line = tidy(typed)
  if (line.match(FORBIDDEN)) return { reason: 'malformed' }
  if ([...line].length > most) return { reason: 'too-long' }
  return VISIBLE.test(line) ? line : ''
}

const FAULTS = {
  missing: 'Type a name to play.',
  'too-long': `A name can have ${MAX_NAME_LENGTH} characters at most.`,
  malformed: 'A name cannot hold control characters.',
}

/** A name as a guest or the organiser typed it. */
export function readName(typed: string = ''): string {
  const name = readLine(typed, MAX_NAME_LENGTH)
  if (name && typeof name === 'string') return name
  const reason = typeof name === 'string' ? 'missing' : name.reason
  throw new Refusal('invalid-name', FAULTS[reason], { reason })
}

/** A signed-in player cannot retype their name here, so it is made to fit and never refused. */
export function fitName(name: string): string {
  const line = tidy(name.slice(0, MAX_NAME_LENGTH * UNITS_PER_CHARACTER).replace(FORBIDDEN, ' '))
  return [...line].slice(0, MAX_NAME_LENGTH).join('')
}
