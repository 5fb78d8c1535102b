import { useEffect, useState } from 'react'

/** Whether the page finished loading `ms` ago or more. */
export function useLoadedFor(ms: number): boolean {
  const [passed, setPassed] = useState(false)
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>
    const wait = (): void => void (timer = setTimeout(() => setPassed(true), ms))
    if (document.readyState === 'complete') wait()
    else addEventListener('load', wait)
    return () => {
      clearTimeout(timer)
      removeEventListener('load', wait)
    }
  }, [ms])
  return passed
}
