/** The most that each thing may weigh, in gzipped bytes. An optional import counts what it adds. */
export const LIMITS = {
  board: 38_000,
  parts: 4_000,
  locale: 2_600,
  solver: 14_000,
  share: 3_000,
  tileSets: 1_000,
  contest: 7_000,
  element: 52_000,
}
