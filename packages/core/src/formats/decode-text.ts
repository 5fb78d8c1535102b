/** Every browser and server runtime has it, but the language's own types do not. */
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes?: Uint8Array, options?: { stream: boolean }): string }

/** Enough of a file's start to tell its encoding. */
const SAMPLE = 65_536

/** `instanceof` would miss the bytes of another realm, such as a frame. */
export function isBytes(value: unknown): value is Uint8Array {
  return {}.toString.call(value) === '[object Uint8Array]'
}

/** Which UTF-16 a text is in, by its mark or by the zero bytes of its Latin characters. */
function findUtf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  const start = bytes.subarray(0, SAMPLE)
  const zeros = (offset: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === offset).length
  const [even, odd] = [zeros(0), zeros(1)]
  if (Math.max(even, odd) * 8 <= start.length) return undefined
  return even > odd ? 'utf-16be' : 'utf-16le'
}

function decode(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding, { fatal: encoding === 'utf-8' })
  // Without `stream`, Node 20 reads Windows-1252 as Latin-1.
  return decoder.decode(bytes, { stream: true }) + decoder.decode()
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = findUtf16(bytes)
  if (utf16) {
    // A tool that trims the text, or appends a line end, can leave half a character.
    const whole = new Uint8Array(bytes.length + (bytes.length % 2))
    whole.set(bytes)
    return decode(whole, utf16)
  }
  try {
    return decode(bytes, 'utf-8')
  } catch {
    return decode(bytes, 'windows-1252')
  }
}

/** Mends UTF-16 that a caller has read as UTF-8, as Latin-1, or the wrong way round. */
export function mendMisread(text: string): string {
  const unitsOf = (part: string): number[] => part.split('').map((unit) => unit.charCodeAt(0))
  // U+0A00 and U+2000 are a line feed and a space with their bytes swapped.
  if (/^\ufffe|\u0a00|[\u3000-\u3900]\u2000/.test(text) && !/[\d\n]/.test(text)) {
    return decode(Uint8Array.from(unitsOf(text).flatMap((unit) => [unit >> 8, unit])), 'utf-16le')
  }
  // A pair that has lost a byte becomes a lone surrogate, and so no character of a board.
  const pairs = text
    .replace(/^\ufffd\ufffd/, '')
    .replace(/../gs, (pair) => (/[\u0100-\uffff]/.test(pair) ? '\xdc\xdc' : pair))
  const bytes = Uint8Array.from(unitsOf(pairs))
  return findUtf16(bytes) ? decodeText(bytes) : text.replace(/^ï»¿/, '')
}
