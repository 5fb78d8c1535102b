import { createHash, randomBytes } from 'node:crypto'

/** 128 random bits, as 32 hexadecimal digits. */
export const randomId = (): string => randomBytes(16).toString('hex')

export const isRandomId = (text: string | undefined): text is string =>
  /^[\da-f]{32}$/.test(text ?? '')

/** What the database holds of a token or a key. Nobody can pass for its owner with that. */
export const hashOf = (secret: string, contest: string): string =>
  createHash('sha256').update(`${secret}${contest}`).digest('hex').slice(0, 32)
