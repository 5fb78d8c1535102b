import type { GameProviderProps, PlayError } from '../types'
import type { Report } from './state'

export type Callbacks = Pick<
  GameProviderProps,
  'onGameChange' | 'onWin' | 'onGameOver' | 'onEvent' | 'onError'
>

/** The only caller of the host's callbacks. */
export interface Host {
  /** Does `work`, then makes the calls that it queued. Inside a callback, they join the queue. */
  batch(work: () => void): void
  report(report: Report): void
  fault(code: PlayError['code'], what: string, cause: unknown): void
}

/** `beforeThrow` runs when a callback has thrown, after the others and before the error goes on. */
export function createHost(callbacks: () => Callbacks, beforeThrow: () => void): Host {
  const queue: (() => void)[] = []
  let busy = false

  function batch(work: () => void): void {
    if (busy) return work()
    busy = true
    const errors: unknown[] = []
    queue.push(work)
    for (let call; (call = queue.shift());) {
      try {
        call()
      } catch (error) {
        if (errors.push(error) === 1) queue.push(beforeThrow)
      }
    }
    busy = false
    if (errors.length) throw errors[0]
  }

  return {
    batch,
    report({ game, change, events }) {
      const has = (type: string): boolean => events.some((event) => event.type === type)
      if (change) queue.push(() => callbacks().onGameChange?.(game, { type: change }))
      if (has('win')) queue.push(() => callbacks().onWin?.(game))
      if (has('over')) queue.push(() => callbacks().onGameOver?.(game))
      for (const event of events) queue.push(() => callbacks().onEvent?.(event))
    },
    fault(code, what, cause) {
      const reason = (cause as Error | undefined)?.message ?? String(cause)
      const error = Object.assign(new Error(`${what} ${reason}`, { cause }), { code })
      queue.push(() => callbacks().onError?.(error))
    },
  }
}
