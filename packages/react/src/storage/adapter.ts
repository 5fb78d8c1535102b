/** Where games are saved. `localStorage` is one; each method may also return a promise. */
export interface GameStorage {
  /** The text stored under the key, or `null` if there is none. */
  getItem(key: string): string | null | undefined | PromiseLike<string | null | undefined>
  /** Stores the text. It throws or rejects if it could not. */
  setItem(key: string, value: string): unknown
  /**
   * Stores the text only if the key still holds `previous`, where `null` is nothing, and says whether
   * it did. With it, two devices that write in the same instant cannot overwrite each other.
   */
  replaceItem?(key: string, text: string, previous: string | null): boolean | PromiseLike<boolean>
  /** The game never deletes from your storage, so you may leave this out. */
  removeItem?(key: string): unknown
}

/**
 * Work that yields where it would await. A storage that answers at once must be read before the
 * first paint and written as the page closes, so a step waits only for a real promise.
 */
export type Steps<T = void> = Generator<unknown, T, unknown>

/** How long a storage may take to answer before that counts as a failure. */
const TIMEOUT_MS = 10_000

export function timeoutError(): Error {
  return new Error(`The storage did not answer within ${TIMEOUT_MS / 1000} seconds.`)
}

function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === 'function'
}

interface WaitListeners {
  /** The steps have begun to wait for a promise, so the page may close before they go on. */
  onWait(): void
  /** They have waited for that one promise for too long. */
  onSlow(): void
}

/** Runs `steps` to their end. Each stretch between two promises runs inside `wrap`. */
export function run(
  steps: Steps,
  wrap: (stretch: () => void) => void,
  listeners?: WaitListeners,
): void {
  const resume = (next: () => IteratorResult<unknown>): void =>
    wrap(() => {
      let step = next()
      while (!step.done && !isPromise(step.value)) step = steps.next(step.value)
      if (step.done) return
      listeners?.onWait()
      const timer = listeners && setTimeout(listeners.onSlow, TIMEOUT_MS)
      Promise.resolve(step.value)
        .finally(() => clearTimeout(timer))
        .then(
          (value) => resume(() => steps.next(value)),
          (error: unknown) => resume(() => steps.throw(error)),
        )
    })
  resume(() => steps.next())
}

/** A read changes nothing, so one that takes too long can be given up. */
function withTimeout(answers: unknown[]): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(timeoutError()), TIMEOUT_MS)
    Promise.all(answers)
      .finally(() => clearTimeout(timer))
      .then(resolve, reject)
  })
}

/** Reads the keys side by side. Anything but text cannot be copied aside, so it is a failure. */
export function* getTexts(storage: GameStorage, keys: string[]): Steps<(string | null)[]> {
  const asked = keys.map((key) => storage.getItem(key))
  const answers = (yield asked.some(isPromise) ? withTimeout(asked) : asked) as unknown[]
  return answers.map((text = null) => {
    if (text === null || typeof text === 'string') return text
    throw new TypeError(
      `getItem must give a string or null, but gave a value of type ${typeof text}.`,
    )
  })
}

/** Writes over `previous`. Returns `false` if the storage can tell that another writer came between. */
export function* putText(
  storage: GameStorage,
  key: string,
  text: string,
  previous: string | null,
): Steps<boolean> {
  if (!storage.replaceItem) {
    yield storage.setItem(key, text)
    return true
  }
  const answer = yield storage.replaceItem(key, text, previous)
  if (typeof answer === 'boolean') return answer
  throw new TypeError(`replaceItem must give true or false, but gave ${String(answer)}.`)
}
