import { useEffect, useMemo, useState, type RefObject } from 'react'
import { createPoll } from '../contest/poll'
import type { Reply } from '../contest/server'
import { windowOf } from '../contest/use-contest'

/** Asking again will not change a refusal, and wrong keys are counted. */
const AFTER_REFUSAL_MS = 60_000

/** The latest reply, whose `value` stays through a failure but not through a refusal. */
export interface Answer<T> extends Reply<T> {
  refresh(): void
  /** Takes a value that another request has brought, in place of any answer that is on its way. */
  replace(value: T): void
}

/** Asks the server every `interval` milliseconds. A new `ask` is asked at once. */
export function useAnswer<T>(
  ask: () => Promise<Reply<T>>,
  interval: number,
  root: RefObject<Element | null>,
): Answer<T> {
  const [reply, setReply] = useState<Reply<T>>({})
  const poll = useMemo(
    () =>
      createPoll(ask, (next) => {
        setReply((last) => (next.failure ? { ...next, value: last.value } : next))
        return next.failure?.retryIn ?? (next.refusal ? AFTER_REFUSAL_MS : interval)
      }),
    [ask, interval],
  )
  useEffect(() => poll.start(windowOf(root)), [poll, root])
  return {
    ...reply,
    refresh: poll.refresh,
    replace(value) {
      setReply({ value })
      poll.refresh()
    },
  }
}
