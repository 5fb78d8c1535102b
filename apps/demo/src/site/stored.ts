import { useMemo, useSyncExternalStore } from 'react'

/** The JSON under a key of `localStorage`, or `null` if there is none that can be read. */
export function readJson(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null')
  } catch {
    return null
  }
}

/** The keys of `localStorage` that start with `prefix`. None where it is blocked. */
export function storedKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix))
  } catch {
    return []
  }
}

/** A JSON value in the browser's storage. Where storage fails, it lasts as long as the page. */
export interface Stored<T> {
  get(): T
  set(value: T): void
  use(): T
}

/** `read` turns whatever is stored, or `null`, into a sound value. */
export function stored<T>(
  key: string,
  read: (json: unknown) => T,
  area: 'localStorage' | 'sessionStorage' = 'localStorage',
): Stored<T> {
  const listeners = new Set<() => void>()
  let unsaved: string | undefined

  function text(): string | null {
    try {
      return unsaved ?? window[area].getItem(key)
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
        window[area].setItem(key, json)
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
