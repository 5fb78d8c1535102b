/** False for an array, a promise or a map, which would otherwise pass for "no options". */
export function isRecord(value: unknown): boolean {
  return {}.toString.call(value) === '[object Object]'
}
