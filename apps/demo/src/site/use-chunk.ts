import { useEffect, useState } from 'react'

/**
 * A module that the page can start without, once it has arrived. It is fetched when `wanted`, and
 * again after a failure when `wanted` changes or the network is back.
 * `load` must keep its identity.
 */
export function useChunk<T>(load: () => Promise<T>, wanted: unknown): T | undefined {
  const [module, setModule] = useState<T>()
  useEffect(() => {
    if (!wanted || module) return
    const fetchIt = (): void => void load().then(setModule, () => {})
    fetchIt()
    addEventListener('online', fetchIt)
    return () => removeEventListener('online', fetchIt)
  }, [load, wanted, module])
  return module
}

/** Opens a dialog once its code is there. Left waiting for a network, it would open over a game. */
export function onceLoaded(chunk: Promise<unknown>, open: () => void): void {
  chunk.then(open, () => alert('That did not load. Check the connection and try again.'))
}
