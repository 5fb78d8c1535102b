import { useMemo, useSyncExternalStore } from 'react'

/** A JSON value in `localStorage`. Where storage fails, it lasts as long as the page. */
export interface Stored<T> {
  get(): T
  set(value: T): void
  use(): T
}

/** `read` turns whatever is stored, or `null`, into a sound value. */
export function stored<T>(key: string, read: (json: unknown) => T): Stored<T> {
  const listeners = new Set<() => void>()
  let unsaved: string | undefined

  function text(): string | null {
    try {
      return unsaved ?? localStorage.getItem(key)
    } catch {
      return null
    }
  }

  function parse(json: string | null): T {
    try {
      return read(JSON.parse(json ?? 'null'))
    } catch {
      return read(null)
    }
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener)
    addEventListener('storage', listener)
    return () => {
      listeners.delete(listener)
      removeEventListener('storage', listener)
    }
  }

  return {
    get: () => parse(text()),
    set(value) {
      const json = JSON.stringify(value)
      try {
        localStorage.setItem(key, json)
        unsaved = undefined
      } catch {
        unsaved = json
      }
      for (const listener of listeners) listener()
    },
    use: function useStored() {
      const json = useSyncExternalStore(subscribe, text, () => null)
      return useMemo(() => parse(json), [json])
    },
  }
}
