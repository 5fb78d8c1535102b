/** Where games are saved. `localStorage` is one; each method may also return a promise. */
export interface GameStorage {
  /** The text stored under the key, or `null` if there is none. */
  getItem(key: string): string | null | undefined | PromiseLike<string | null | undefined>
  /** Stores the text. It throws or rejects if it could not. */
  setItem(key: string, value: string): unknown
  /** Deletes the key. The game never calls it: what a storage of yours lets go is up to you. */
  removeItem(key: string): unknown
}

/** A storage, with how it behaves. */
export interface Place {
  /** The same `storageKey` in a place of another kind is another player's. */
  kind: string
  storage: GameStorage
  /** The window's events after which it may hold something new, or work again. */
  news: string[]
  /** Whether its failures pass, so that a write is worth another try once the board has gone. */
  mayRecover: boolean
  /** By the time in their `best` entry, which must then be written with every change. */
  dropsOldSlots: boolean
}

/**
 * Work that yields where it would await. A storage that answers at once must be read before the
 * first paint and written as the page closes, so a step waits only for a real promise.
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

function inTime(answers: unknown[]): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(noAnswer()), PATIENCE_MS)
    void Promise.all(answers)
      .then(resolve, reject)
      .then(() => clearTimeout(timer))
  })
}

/** Reads the keys side by side. Anything but text cannot be copied aside, so it is a failure. */
export function* getTexts(storage: GameStorage, keys: string[]): Steps<(string | null)[]> {
  const asked = keys.map((key) => storage.getItem(key))
  const answers = (yield asked.some(isPromise) ? inTime(asked) : asked) as unknown[]
  return answers.map((text = null) => {
    if (text === null || typeof text === 'string') return text
    throw new TypeError(
      `getItem must give a string or null, but gave a value of type ${typeof text}.`,
    )
  })
}
