import { useSyncExternalStore } from 'react'

const MINUTE_MS = 60_000

const thisMinute = (): number => Date.now() - (Date.now() % MINUTE_MS)

/** Calls `onChange` at the start of each minute, until the result is called. */
export function everyMinute(onChange: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>
  function wait(): void {
    timer = setTimeout(
      () => {
        onChange()
        wait()
      },
      thisMinute() + MINUTE_MS - Date.now(),
    )
  }
  wait()
  // Timers stand still while a device sleeps.
  document.addEventListener('visibilitychange', onChange)
  return () => {
    clearTimeout(timer)
    document.removeEventListener('visibilitychange', onChange)
  }
}

/** The start of the present minute. Not for what the server renders. */
export function useNow(): number {
  return useSyncExternalStore(everyMinute, thisMinute)
}
