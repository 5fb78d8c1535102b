/** Why a call threw, or why a reader refused its input. */
export type ErrorCode =
  | 'invalid-option'
  | 'invalid-direction'
  | 'out-of-range'
  | 'invalid-grid'
  | 'ragged-grid'
  | 'invalid-cell'
  | 'ambiguous-grid'
  | 'invalid-text'
  | 'too-large'
  | 'invalid-save'
  | 'invalid-code'
  | 'truncated-code'
  | 'altered-code'
  | 'newer-version'
  | 'too-many-moves'
  | 'unexpected-start'
  | 'illegal-move'

/** What was wrong with an input. `row` and `column` count from 1, as the message does. */
export interface Fault {
  readonly code: ErrorCode
  readonly message: string
  readonly row?: number
  readonly column?: number
  /**
   * From `parseGrid`, if it found rows: the board as it was split into cells. `row` and `column`
   * point into it. A cell is its number, or its text if it is not a number. Not enumerable.
   */
  readonly cells?: readonly (readonly (number | string)[])[]
  /** From `parseGrid`: the input as plain text, decoded if it was bytes. Not enumerable. */
  readonly text?: string
}

/** What a reader returns in place of throwing. */
export type Result<T> = { ok: true; value: T } | { ok: false; error: Fault }

/** Thrown for a mistake in the calling program, such as a bad option. */
export class Game2048Error extends Error {
  override name = 'Game2048Error'
  /** Which kind of mistake it was. */
  declare readonly code: ErrorCode

  constructor(code: ErrorCode, message: string) {
    super(message)
    this.code = code
  }
}

export function refuse(
  code: ErrorCode,
  message: string,
  place?: { row?: number; column?: number },
): { ok: false; error: Fault } {
  return { ok: false, error: { code, message, ...place } }
}

/** Any value as a short piece of a message. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40))
  if (Object(value) !== value) return String(value)
  return Array.isArray(value) ? 'an array' : 'an object'
}

/** The error for a named value that is not one of those allowed. */
export function badValue(
  code: ErrorCode,
  name: string,
  allowed: string,
  value: unknown,
): Game2048Error {
  return new Game2048Error(code, `${name} must be ${allowed}, but is ${show(value)}.`)
}

/** Returns `value` if it is a whole number within the bounds, and throws if not. */
export function wholeNumber(
  code: ErrorCode,
  name: string,
  value: unknown,
  least: number,
  most: number,
): number {
  if (Number.isInteger(value) && (value as number) >= least && (value as number) <= most) {
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    return (value as number) + 0
  }
  throw badValue(code, name, `a whole number from ${least} to ${most}`, value)
}

/** False for an array, a promise or a map, which would otherwise pass for "no options". */
export function isRecord(value: unknown): boolean {
  return {}.toString.call(value) === '[object Object]'
}

/** Throws `invalid-option` unless `ok`. */
export function checkOption(ok: boolean, name: string, allowed: string, value: unknown): void {
  if (!ok) throw badValue('invalid-option', name, allowed, value)
}

/** Throws `invalid-option` for a name in `record` that is not one of `names`. */
export function checkNames(record: object, label: string, names: readonly string[]): void {
  for (const name in record) {
    if (!names.includes(name))
      throw badValue('invalid-option', label, `one of ${names.join(', ')}`, name)
  }
}
