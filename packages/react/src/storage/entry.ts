import type { GameStorage } from './adapter'
import type { Steps } from './steps'

/** One key of a storage. It remembers its text, to tell another writer's from its own. */
export interface Entry<T> {
  /** The storage's answer, which may be a promise. */
  fetch(): unknown
  /** The value of an answer: `undefined` if it is old news or unreadable, `null` if it has gone. */
  take(answer: unknown): T | null | undefined
  /** Whether the answer is the readable text that was last taken or written. */
  isCurrent(answer: unknown): boolean
  write(text: string): Steps
}

export function openEntry<T>(
  storage: () => GameStorage,
  key: string,
  parse: (text: string) => T,
  onUnreadable: (cause: unknown) => void,
): Entry<T> {
  let seen: string | null = null
  let unreadable = false
  return {
    fetch: () => storage().getItem(key),
    take(answer) {
      const text = textOf(answer)
      if (text === seen) return
      seen = text
      unreadable = false
      if (text === null) return null
      try {
        return parse(text)
      } catch (cause) {
        unreadable = true
        onUnreadable(cause)
      }
    },
    isCurrent: (answer) => !!answer && answer === seen && !unreadable,
    *write(text) {
      // If there is no room for the copy this throws, and the original stays where it is.
      if (unreadable) yield storage().setItem(`${key}:kept:${Date.now()}`, seen!)
      unreadable = false
      yield storage().setItem(key, text)
      seen = text
    },
  }
}

/** Anything but text cannot be copied aside, so it counts as a failed read and is left alone. */
export function textOf(answer: unknown): string | null {
  const text = answer ?? null
  if (text === null || typeof text === 'string') return text
  throw new TypeError(
    `getItem must give a string or null, but gave a value of type ${typeof text}.`,
  )
}
