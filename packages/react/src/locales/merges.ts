import type { MoveSummary } from '../labels'

/** The merges of a move: none, each by name, or past four their count and the highest. */
export function merges(
  { merged, name }: MoveSummary,
  few: (tiles: string[]) => string,
  many: (pairs: number, highest: string) => string,
): string {
  if (merged.length > 4) return many(merged.length, name(Math.max(...merged)))
  return merged.length ? few(merged.map(name)) : ''
}
