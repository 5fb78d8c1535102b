import { listen } from '../listen'

export interface Poll {
  /** Asks now. An answer that is still on its way is out of date, and is dropped. */
  refresh(): void
  /** Drops such an answer too, but asks only after `delay` milliseconds. */
  postpone(delay: number): void
  /** Asks in `page` until the result is called. It rests while the page is hidden. */
  start(page: Window): () => void
}

/** Asks a question again and again. `take` returns the milliseconds until the next time. */
export function createPoll<T>(ask: () => Promise<T>, take: (answer: T) => number): Poll {
  let running: { page: Window; question?: Promise<T> } | undefined
  let timer: ReturnType<typeof setTimeout> | undefined

  async function refresh(): Promise<void> {
    if (!running) return
    clearTimeout(timer)
    const question = (running.question = ask())
    const isLatest = (): boolean => running?.question === question
    const answer = await question
    if (!isLatest()) return
    const delay = take(answer)
    if (isLatest()) timer = setTimeout(refreshIfSeen, delay)
  }

  function refreshIfSeen(): void {
    if (!running?.page.document.hidden) void refresh()
  }

  return {
    refresh: () => void refresh(),
    postpone(delay) {
      if (!running) return
      clearTimeout(timer)
      running.question = undefined
      timer = setTimeout(refreshIfSeen, delay)
    },
    start(page) {
      running = { page }
      void refresh()
      // The document's `visibilitychange` bubbles to its window.
      const stop = listen(page, ['visibilitychange', 'online', 'focus'], refreshIfSeen)
      return () => {
        stop()
        clearTimeout(timer)
        running = undefined
      }
    },
  }
}
