/** A draw is a whole number below this, so that an address can hold it. */
export const DRAWS = 1_000_000

/** The draw of an address that names none. */
export const FIRST_DRAW = 618_500

export function freshDraw(): number {
  return Math.floor(Math.random() * DRAWS)
}

/** A random source that gives the same two numbers on every render: the cell's, then the value's. */
export function randomOf(draw: number): () => number {
  const numbers = [draw / DRAWS, (draw % 1000) / 1000]
  return () => numbers.shift()!
}
