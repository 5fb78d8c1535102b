import { useMemo } from 'react'
import * as v from 'valibot'
import { createStore, useStore } from 'zustand'
import { parseJson } from './json'

type Area = 'localStorage' | 'sessionStorage'

/** Merely naming an area may throw. */
function readText(key: string, area: Area): string | null {
  try {
    return window[area].getItem(key)
  } catch {
    return null
  }
}

/** The JSON under a key, or nothing if there is none that can be read. */
export function readJson(key: string, area: Area = 'localStorage'): unknown {
  return parseJson(readText(key, area))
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

/** Its value is `otherwise` while nothing that fits `schema` is stored. */
export function stored<T>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
  otherwise: NoInfer<T>,
  area: Area = 'localStorage',
): Stored<T> {
  const store = createStore(() => ({ text: null as string | null, isUnsaved: false }))

  function read(text: string | null): T {
    const result = v.safeParse(schema, parseJson(text))
    return result.success ? result.output : otherwise
  }

  function latest(): string | null {
    const { text, isUnsaved } = store.getState()
    return isUnsaved ? text : readText(key, area)
  }

  const refresh = (): void => store.setState({ text: latest() })
  refresh()
  // A page in the back/forward cache misses the changes of other pages.
  if (typeof document !== 'undefined') {
    for (const type of ['storage', 'pageshow']) addEventListener(type, refresh)
  }

  return {
    get: () => read(latest()),
    set(value) {
      const text = JSON.stringify(value)
      try {
        window[area].setItem(key, text)
        store.setState({ text, isUnsaved: false })
      } catch {
        store.setState({ text, isUnsaved: true })
      }
    },
    use: function useStored() {
      const text = useStore(store, (state) => state.text)
      return useMemo(() => read(text), [text])
    },
  }
}
