/**
 * A whole number in groups of three. `Intl.NumberFormat` is not used: its separators differ from one
 * runtime to the next, and a server's HTML must match the browser's.
 */
export function inThrees(value: number, separator: string, fromLength: number = 4): string {
  const digits = String(value)
  return digits.length < fromLength ? digits : digits.replace(/\B(?=(\d{3})+$)/g, separator)
}
