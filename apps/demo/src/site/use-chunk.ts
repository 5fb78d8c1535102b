import { useEffect, useState } from 'react'

/**
 * A module that the page can start without, once it has arrived. It is fetched when `wanted`, and
 * again after a failure when the network is back. `load` must keep its identity.
 */
export function useChunk<T>(load: () => Promise<T>, wanted: boolean): T | undefined {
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
