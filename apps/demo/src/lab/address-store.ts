import { useLayoutEffect } from 'react'
import { createStore, useStore } from 'zustand'
import { urlOf } from '../site/use-hash'

const RETRY_MS = 1000

/** One entry of the browser's history. */
export interface Entry {
  /** What follows the `#`. */
  hash: string
  /** What outlasts a reload, but is no part of a link. */
  kept?: unknown
}

interface Format<State> {
  read: (entry: Entry) => State
  write: (state: State) => Entry
}

type Method = 'pushState' | 'replaceState'

export interface AddressStore<State> {
  /** The hook for the page. It gives `undefined` on the server and while hydrating. */
  use: () => State | undefined
  get: () => State
  /** With `'pushState'`, the browser's Back returns to the state before. */
  change: (changes: Partial<State>, method?: Method) => void
}

/** A page's state, which lives in its address. */
export function createAddressStore<State>({ read, write }: Format<State>): AddressStore<State> {
  const store = createStore<{ state?: State }>(() => ({}))
  const get = (): State => store.getState().state!
  let retry: ReturnType<typeof setTimeout> | undefined

  function follow(): void {
    clearTimeout(retry)
    store.setState({ state: read({ hash: location.hash.slice(1), kept: history.state?.kept }) })
  }

  /** Browsers limit how often an address may change, some by throwing, so this tries until it has. */
  function save(method: Method): void {
    clearTimeout(retry)
    const { hash, kept } = write(get())
    if (location.hash.slice(1) === hash) return
    retry = setTimeout(() => save(method), RETRY_MS)

    try {
      history[method]({ ...history.state, kept }, '', urlOf(hash))
    } catch (error) {
      if (!(error instanceof DOMException)) throw error
    }
  }

  function useAddressState(): State | undefined {
    useLayoutEffect(() => {
      follow()
      addEventListener('hashchange', follow)
      return () => removeEventListener('hashchange', follow)
    }, [])
    return useStore(store, ({ state }) => state)
  }

  return {
    use: useAddressState,
    get,
    change(changes, method = 'replaceState') {
      store.setState({ state: { ...get(), ...changes } })
      save(method)
    },
  }
}
