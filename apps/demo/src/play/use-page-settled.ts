import { useEffect, useState } from 'react'

/** Long enough for a browser to have told a screen reader that the page has loaded. */
const SETTLING_MS = 500

/** Whether the page loaded a moment ago or more. Orca says nothing of focus that moves before. */
export function usePageSettled(): boolean {
  const [settled, setSettled] = useState(false)
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>
    const wait = (): void => void (timer = setTimeout(() => setSettled(true), SETTLING_MS))
    if (document.readyState === 'complete') wait()
    else addEventListener('load', wait)
    return () => {
      clearTimeout(timer)
      removeEventListener('load', wait)
    }
  }, [])
  return settled
}
