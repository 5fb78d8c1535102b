// When a slot is read and written. One job runs at a time, and these start one:
//
// - a change, 250 ms later, or at once when the page hides;
// - the board opens or is shown, the network returns, or another board has written;
// - a job that failed, 1, 4, 15 and 60 seconds later.
import { listen } from '../listen'
import type { GameApi } from '../types'
import { run, TIMEOUT_MS, timeoutError, type Steps } from './adapter'
import { isUnsaved, needsWrite } from './entry'
import { LOCAL } from './local'
import type { PendingWrite } from './pending'
import { adopt, read, readAndWrite, sendPending, type Slot } from './slot'

const WRITE_DELAY_MS = 250
const RETRY_DELAYS_MS = [1000, 4000, 15_000, 60_000]

type Timer = ReturnType<typeof setTimeout>

/** What a sync needs of the board that it saves. */
export interface SyncOwner {
  /** The board's id. */
  readonly by: string
  /** The start of every key of its `storageKey`. */
  readonly keyPrefix: string
  /** Whether the board is in the page with this slot. While it is not, no timer runs. */
  isConnected(): boolean
  /** Holds the host's callbacks back, so that none runs or throws in the middle of a step. */
  batch(work: () => void): void
  /** Another board's pending writes were merged in. The storage has yet to be read. */
  onAdopted(): void
  onStatus(status: GameApi['saveStatus']): void
  /** Called for the first failure, and again only after the storage has worked. */
  onFailure(cause: unknown): void
}

export interface Sync {
  /** Reads, and sends what any board has left pending under the `storageKey`. */
  refresh(): void
  /** Writes soon. */
  schedule(): void
  /** Writes now, if the storage lacks anything. */
  flush(): void
}

/** These hear of each write in this page, since a browser tells only the other tabs. */
const writeListeners = /* @__PURE__ */ new Set<(written: Slot) => void>()

/** Calls `onChange` when the storage may hold something new, and `onOnline` when it may work again. */
function watch(slot: Slot, onChange: () => void, onOnline: () => void): () => void {
  const storage = slot.getStorage
  const onWritten = (other: Slot): void => {
    if (other !== slot && other.name === slot.name && other.getStorage() === storage()) onChange()
  }
  const onEvent = ({ type }: Event): void => {
    if (type === 'online') onOnline()
    else if (storage() === LOCAL) onChange()
  }
  writeListeners.add(onWritten)
  const stop =
    'addEventListener' in globalThis && listen(globalThis, ['online', 'storage'], onEvent)
  return () => {
    writeListeners.delete(onWritten)
    if (stop) stop()
  }
}

export function createSync(slot: Slot, owner: SyncOwner): Sync {
  const { entries, pending } = slot
  const { by, isConnected, batch } = owner
  /** What was asked for during the job that runs, to be done after it. Absent between jobs. */
  let queued: Set<() => void> | undefined
  /** `'unread'` until the first job has worked or failed. */
  let health: 'unread' | 'working' | 'failed' = 'unread'
  let retries = 0
  /** Known from the first promise that the storage returns, on this visit or an earlier one. */
  let isAsync = false
  /** Whether the next job is to look for other boards' pending writes. */
  let adopts = false
  let writeTimer: Timer | undefined
  let retryTimer: Timer | undefined
  let stopWatching: (() => void) | undefined

  const isBehind = (): boolean => entries.some(needsWrite)

  function tellStatus(): void {
    owner.onStatus(health === 'failed' ? 'failed' : entries.some(isUnsaved) ? 'saving' : 'saved')
  }

  /** Makes our pending writes what the storage lacks. Returns whether all are as safe as they should be. */
  function updatePending(): boolean {
    let isSafe = true
    for (const entry of entries) {
      const { key, format, value } = entry
      // Every page closes with a moment on its clock unsent, which is not worth leaving a key for.
      const isLasting = isAsync && (isUnsaved(entry) || health === 'failed')
      if (!needsWrite(entry)) pending.remove({ by, key })
      else if (!pending.put({ by, key, text: format.write(value), isLasting })) isSafe = false
    }
    return isSafe
  }

  /** A board that has gone still tries again when the network returns, if its adapter lacks anything. */
  function updateWatching(): void {
    const watches = isConnected() || (slot.getStorage() !== LOCAL && isBehind())
    stopWatching?.()
    const onOnline = (): void => {
      adopts = true
      start()
    }
    stopWatching = watches ? watch(slot, start, onOnline) : undefined
    if (!isConnected()) clearTimeout(retryTimer)
  }

  function fail(cause: unknown): void {
    // A read that fails has lost nothing, once the slot is open.
    if (health === 'failed' || (health === 'working' && !isBehind())) return
    health = 'failed'
    owner.onFailure(cause)
    tellStatus()
  }

  /** Their failure is not this game's, so it is not reported. The next job tries them again. */
  function* sendOthers(writes: PendingWrite[]): Steps {
    try {
      yield* sendPending(slot, writes)
    } catch {
      adopts = true
    }
  }

  function* exchange(waiting: PendingWrite[]): Steps {
    const writes = isBehind()
    yield* writes ? readAndWrite(slot) : read(slot)
    if (writes) for (const listener of [...writeListeners]) listener(slot)
    adopts = false
    run(sendOthers(waiting), batch)
  }

  function* job(): Steps {
    const next = (queued = new Set())
    clearTimeout(retryTimer)
    const waiting = adopts ? pending.list(owner.keyPrefix).filter((write) => write.by !== by) : []
    const adopted = adopt(slot, waiting)
    isAsync ||= adopted.some((write) => write.isLasting)
    if (adopted.length) owner.onAdopted()

    // A job that takes too long is reported, but a write cannot be called back, so it goes on.
    const timeout = setTimeout(() => batch(() => fail(timeoutError())), TIMEOUT_MS)
    try {
      yield* exchange(waiting.filter((write) => !adopted.includes(write)))
      health = 'working'
      retries = 0
      if (entries.some(isUnsaved)) next.add(schedule)
    } catch (cause) {
      fail(cause)
      const delay = RETRY_DELAYS_MS[retries++]
      if (delay) retryTimer = setTimeout(start, delay)
    }
    clearTimeout(timeout)
    queued = undefined
    // What we have adopted is now in the storage, or in our own pending writes.
    if (updatePending()) for (const write of adopted) pending.remove(write)
    updateWatching()
    tellStatus()
    for (const request of next) request()
  }

  function start(): void {
    if (queued) return void queued.add(start)
    run(job(), batch, () => {
      isAsync = true
      updatePending()
    })
  }

  function flush(): void {
    clearTimeout(writeTimer)
    writeTimer = undefined
    updateWatching()
    if (!isBehind()) return
    if (!queued) return start()
    updatePending()
    queued.add(flush)
  }

  function schedule(): void {
    if (!isBehind()) return
    tellStatus()
    // No unmount follows for a board that is hidden already, so this is its last chance.
    if (!isConnected()) flush()
    else writeTimer ??= setTimeout(flush, WRITE_DELAY_MS)
  }

  function refresh(): void {
    adopts = true
    updateWatching()
    if (!queued) start()
  }

  return { refresh, schedule, flush }
}
