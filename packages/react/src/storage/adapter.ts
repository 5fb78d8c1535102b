/** Where games are saved. `localStorage` is one; each method may also return a promise. */
export interface GameStorage {
  /** The text stored under the key, or `null` if there is none. */
  getItem(key: string): string | null | undefined | PromiseLike<string | null | undefined>
  /** Stores the text. It throws or rejects if it could not. */
  setItem(key: string, value: string): unknown
  /** Deletes the key. */
  removeItem(key: string): unknown
}

/** It throws where the browser blocks storage. */
export function defaultStorage(): GameStorage {
  return localStorage
}

/** Whether this is the default storage, named or not. */
export function isLocal(storage: GameStorage | undefined): boolean {
  try {
    return !storage || storage === defaultStorage()
  } catch {
    // It is blocked, or this is a server, so the host cannot have passed it.
    return false
  }
}
