import { useEffect, useSyncExternalStore } from 'react'

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange)
  // Back and Forward make no `hashchange` where the query changes too.
  addEventListener('popstate', onChange)
  return () => {
    removeEventListener('hashchange', onChange)
    removeEventListener('popstate', onChange)
  }
}

/** What follows the `#` of the address. `null` on the server and while hydrating. */
export function useHash(): string | null {
  return useSyncExternalStore(
    subscribe,
    () => location.hash.slice(1),
    () => null,
  )
}

/** The address of this page with another hash, or with none. */
export function urlOf(hash: string): string {
  return hash ? `#${hash}` : location.pathname + location.search
}

/** Changes the hash without a history entry or a scroll. */
export function replaceHash(hash: string): void {
  history.replaceState(history.state, '', urlOf(hash))
  dispatchEvent(new Event('hashchange'))
}

/** Some apps write a link's `#` as `%23`, which makes its game a part of the path or the query. */
export function useMendedHash(): void {
  useEffect(() => {
    const mended = location.href.replace(/%(25)*23/, '#')
    if (!location.hash && mended !== location.href) location.replace(mended)
  }, [])
}
