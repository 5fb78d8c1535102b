/** One key of `localStorage`. Both methods throw when the storage does. */
interface Entry<T> {
  /** The value, if someone else has stored a readable one since the last read or write. */
  readChange(): T | undefined
  write(text: string): void
}

export function openEntry<T>(
  key: string,
  parse: (text: string) => T,
  onUnreadable: (cause: unknown) => void,
): Entry<T> {
  let seen: string | null = null
  let unreadable = false
  return {
    readChange() {
      const text = localStorage.getItem(key)
      if (text === seen) return
      seen = text
      unreadable = false
      if (text === null) return
      try {
        return parse(text)
      } catch (cause) {
        unreadable = true
        onUnreadable(cause)
      }
    },
    write(text) {
      // If there is no room for the copy this throws, and the original stays where it is.
      if (unreadable) localStorage.setItem(`${key}:kept:${Date.now()}`, seen!)
      unreadable = false
      localStorage.setItem(key, text)
      seen = text
    },
  }
}
