/** What Windows-1252 has from 0x80 to 0x9f. Its other bytes are their own code points. */
const WINDOWS_1252 = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ'

/** Where the zero bytes of mostly Latin UTF-16 put the high byte: 0 or 1, or -1 for other text. */
function highByteOffset(bytes: readonly number[]): number {
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 0
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 1
  const zeros = (offset: number): number =>
    bytes.filter((byte, index) => byte === 0 && index % 2 === offset).length
  const [even, odd] = [zeros(0), zeros(1)]
  if (Math.max(even, odd) * 8 <= bytes.length) return -1
  return even > odd ? 0 : 1
}

/** A value above 0xff stands for a byte that an earlier, wrong decoding has lost. */
function decodeUtf16(bytes: readonly number[], high: number): string {
  let text = ''
  for (let index = 0; index < bytes.length; index += 2) {
    const [upper, lower] = [bytes[index + high] ?? 0, bytes[index + 1 - high] ?? 0]
    text += upper > 0xff || lower > 0xff ? '\ufffd' : String.fromCharCode((upper << 8) | lower)
  }
  return text
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252. */
export function decodeBytes(file: Uint8Array): string {
  const bytes = Array.from(file)
  const high = highByteOffset(bytes)
  if (high >= 0) return decodeUtf16(bytes, high)
  try {
    // The one strict UTF-8 decoder that the language itself has.
    return decodeURIComponent(
      bytes.map((byte) => `%${byte.toString(16).padStart(2, '0')}`).join(''),
    )
  } catch {
    return bytes.map((byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join('')
  }
}

/** Mends UTF-16 that was read as UTF-8, as Latin-1, or the wrong way round. */
export function mendMisread(text: string): string {
  const units = text.split('').map((unit) => unit.charCodeAt(0))
  // U+0A00 and U+2000 are a line feed and a space with their bytes swapped.
  if (/^\ufffe|\u0a00|[\u3000-\u3900]\u2000/.test(text) && !/[\d\n]/.test(text)) {
    return units.map((unit) => String.fromCharCode((unit << 8) | (unit >> 8))).join('')
  }
  const bytes = text.startsWith('\ufffd\ufffd') ? units.slice(2) : units
  const high = highByteOffset(bytes)
  return high < 0 ? text.replace(/^ï»¿/, '') : decodeUtf16(bytes, high)
}
