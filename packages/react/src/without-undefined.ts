/** A copy to spread over defaults, which a key that holds `undefined` would otherwise erase. */
export function withoutUndefined<T extends object>(values: T): Partial<T> {
  const entries = Object.entries(values).filter(([, value]) => value !== undefined)
  return Object.fromEntries(entries) as Partial<T>
}
