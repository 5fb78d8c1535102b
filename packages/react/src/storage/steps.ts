/**
 * Work that yields where it would await. `localStorage` must be read before the first paint and
 * written as the page closes, so a step waits only if the storage really answered with a promise.
 */
export type Steps<T = void> = Generator<unknown, T, unknown>

/** How long a storage may take to answer before that counts as a failure. */
export const PATIENCE_MS = 10_000

export function noAnswer(): Error {
  return new Error(`The storage did not answer within ${PATIENCE_MS / 1000} seconds.`)
}

function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === 'function'
}

/** Runs `steps` to their end. Each stretch between two waits runs inside `wrap`. */
export function run(steps: Steps, wrap: (stretch: () => void) => void): void {
  const resume = (next: () => IteratorResult<unknown>): void =>
    wrap(() => {
      let step = next()
      while (!step.done && !isPromise(step.value)) step = steps.next(step.value)
      if (step.done) return
      Promise.resolve(step.value).then(
        (value) => resume(() => steps.next(value)),
        (error: unknown) => resume(() => steps.throw(error)),
      )
    })
  resume(() => steps.next())
}

/** The same answer, or a rejection if it takes too long. */
export function inTime(answer: unknown): unknown {
  if (!isPromise(answer)) return answer
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(noAnswer()), PATIENCE_MS)
    void Promise.resolve(answer)
      .then(resolve, reject)
      .then(() => clearTimeout(timer))
  })
}
