import { InputError } from './input-error'

/** `name` is the flag or argument that the text was given for. */
export function readWholeNumber(name: string, text: string): number {
  if (/^\d+$/.test(text)) return Number(text)
  throw new InputError(`${name} must be a whole number from 0, but is "${text}".`)
}
