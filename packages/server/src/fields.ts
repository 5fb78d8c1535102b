// What a campaign asks each player.
import { MAX_FIELD_LENGTH, type Field, type FieldValues, type Refused } from '@2048/core/internal'
import { readLine } from './names'
import { Refusal } from './refusal'

type Fields = Record<string, Field>

/** Something, an `@`, and a domain with a dot. Only a message sent to it could show more. */
const EMAIL = /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/

function readValue(name: string, { type, optional }: Field, given: unknown): string | boolean {
  function refuse(reason: Refused['reason'], fault: string): never {
    throw new Refusal('invalid-field', `The field ${name} ${fault}.`, { field: name, reason })
  }
  if (type === 'checkbox') {
    const ticked = given ?? false
    if (typeof ticked !== 'boolean') refuse('malformed', 'must be true or false')
    return ticked || optional ? ticked : refuse('missing', 'must be ticked')
  }
  const typed = given ?? ''
  if (typeof typed !== 'string') refuse('malformed', 'must be text')
  const most = MAX_FIELD_LENGTH[type]
  const line = readLine(typed, most)
  if (typeof line !== 'string') {
    refuse(line.reason, `can have ${most} characters at most, and no control character`)
  }
  if (!line && !optional) refuse('missing', 'must be filled in')
  if (line && type === 'email' && !EMAIL.test(line))
    refuse('malformed', 'must be an e-mail address')
  return line
}

/** A value for each of the contest's fields. Anything else that was sent is dropped. */
export function readFields(fields: Fields, given: Record<string, unknown> = {}): FieldValues {
  const sent = new Map(Object.entries(given))
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, readValue(name, field, sent.get(name))]),
  )
}

/** Whether a player has yet to be asked. A required field that is added later is asked too. */
export function needsFields(fields: Fields, stored: string = '{}'): boolean {
  const values = new Map(Object.entries(JSON.parse(stored) as FieldValues))
  return Object.entries(fields).some(([name, { optional }]) =>
    optional ? !values.size : !values.get(name),
  )
}
