/** A random source that gives the same two draws on every render: the cell's, then the value's. */
export function drawsOf(luck: number): () => number {
  const draws = [luck, (luck * 1000) % 1]
  return () => draws.shift()!
}

/** The luck of the exported page, which must match what the browser renders first. */
export const FIRST_LUCK = 0.6185
