import { parseGrid } from '@2048/core'
import { median, report, retained, time } from './measure'

const ROUNDS = 11

const sheet = (rows: number, columns: number): string =>
  `${Array(columns).fill('1024').join(',')}\n`.repeat(rows)

function benchText(name: string, text: string): void {
  const taken = median(Array.from({ length: ROUNDS }, () => time(() => parseGrid(text))))
  const { bytes } = retained(() => Array.from({ length: ROUNDS }, () => parseGrid(text)))
  const heap = Math.max(0, bytes / ROUNDS / 1000).toFixed(0)
  report(`${name}, ${text.length} characters`, `${taken.toFixed(2)} ms, ${heap} kB kept`)
}

export function benchBoardText(): void {
  benchText('4x4', sheet(4, 4))
  for (const rows of [80, 800]) benchText(`${rows}x16`, sheet(rows, 16))
  // The most lines that fit, which is the slowest kind of text.
  for (const rows of [3200, 32_000]) benchText(`${rows}x1`, '2\n'.repeat(rows))
  benchText('too large', sheet(50_000, 16))
}
