/** Input that cannot be used. Its message is for the person who brought it. */
export class Refusal extends Error {}

export function demand(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Refusal(message)
}

export function checkSize({ size }: File, megabytes: number): void {
  demand(size <= megabytes * 1_000_000, `It is over ${megabytes} MB.`)
}

/** The message of a `Refusal`. Any other error is a fault of ours, and is thrown again. */
export function reasonOf(error: unknown): string {
  if (error instanceof Refusal) return error.message
  throw error
}
