/** `instanceof` would miss the bytes of another realm, such as a frame. */
export function isBytes(value: unknown): value is Uint8Array {
  return {}.toString.call(value) === '[object Uint8Array]'
}
