/**
 * A game code is letters and digits only: chat apps read `_` as emphasis and drop punctuation from
 * the end of a link. `z` is left out of the digits because it parts the fields.
 */
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxy'

export const CHECKSUM_LENGTH = 6

/** A whole number as `width` base-61 digits, most significant first. */
export function toBase61(value: number, width: number): string {
  let digits = ''
  for (; width--; value = Math.floor(value / 61)) digits = DIGITS[value % 61] + digits
  return digits
}

export function fromBase61(digits: string): number {
  let value = 0
  for (const digit of digits) value = value * 61 + DIGITS.indexOf(digit)
  return value
}

/** The CRC-32 of zlib and PNG, as six base-61 digits. */
export function checksum(text: string): string {
  let crc = -1
  for (let index = 0; index < text.length; index++) {
    crc ^= text.charCodeAt(index)
    for (let bit = 8; bit--;) crc = (crc >>> 1) ^ (-(crc & 1) & 0xedb88320)
  }
  return toBase61(~crc >>> 0, CHECKSUM_LENGTH)
}
