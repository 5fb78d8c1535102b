// When a slot is read and written. One job runs at a time, and these start one:
//
// - a change, 250 ms later, or at once when the page hides;
// - the board opens or is shown, the network returns, or another board has written;
// - a job that failed, 1, 4, 15 and 60 seconds later.
import { listen } from '../listen'
import type { GameApi } from '../types'
import { run, timeoutError, type Steps } from './adapter'
import { isUnsaved, needsWrite } from './entry'
import { slotPrefix } from './envelope'
import { LOCAL } from './local'
import { adopt, read, readAndWrite, sendPending, type Slot } from './slot'

const WRITE_DELAY_MS = 250
const RETRY_DELAYS_MS = [1000, 4000, 15_000, 60_000]

type Timer = ReturnType<typeof setTimeout>

/** What a sync needs of the board that it saves. */
export interface SyncOwner {
  readonly boardId: string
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
  /** Starts a job now, unless one is running. */
  refresh(): void
  /** Writes soon. */
  schedule(): void
  /** Writes now, if the storage lacks anything. */
  flush(): void
}

/** These hear of each write in this page, since a browser tells only the other tabs. */
const writeListeners = /* @__PURE__ */ new Set<(written: Slot) => void>()

/** Calls `onChange` when the storage may hold something new, or may work again. */
function watch(slot: Slot, onChange: () => void): () => void {
  const { name, target } = slot
  const onWritten = (other: Slot): void => {
    if (other !== slot && other.name === name && other.target.storage === target.storage) onChange()
  }
  const types = target.storage === LOCAL ? ['online', 'storage'] : ['online']
  writeListeners.add(onWritten)
  const stop = 'addEventListener' in globalThis && listen(globalThis, types, onChange)
  return () => {
    writeListeners.delete(onWritten)
    if (stop) stop()
  }
}

export function createSync(slot: Slot, owner: SyncOwner): Sync {
  const { entries, target } = slot
  const { pending } = target
  const { boardId, isConnected, batch } = owner
  /** What was asked for during the job that runs, to be done after it. Absent between jobs. */
  let queued: Set<() => void> | undefined
  /** `'unread'` until the first job has worked or failed. */
  let health: 'unread' | 'working' | 'failed' = 'unread'
  let retries = 0
  let writeTimer: Timer | undefined
  let retryTimer: Timer | undefined
  let stopWatching: (() => void) | undefined

  const isBehind = (): boolean => entries.some(needsWrite)

  function tellStatus(): void {
    owner.onStatus(health === 'failed' ? 'failed' : entries.some(isUnsaved) ? 'saving' : 'saved')
  }

  /** Makes our pending writes what the storage lacks. Returns `false` if one could not be kept. */
  function updatePending(): boolean {
    let areKept = true
    for (const entry of entries) {
      const { key, format, value } = entry
      // Every page closes with a moment on its clock unsent, which is not worth leaving a key for.
      const isPending = health === 'failed' ? needsWrite(entry) : isUnsaved(entry)
      if (!isPending) pending.remove({ boardId, key })
      else if (!pending.put({ boardId, key, text: format.write(value) })) areKept = false
    }
    return areKept
  }

  /** A board that has gone still tries again when the network returns, if its adapter lacks anything. */
  function updateWatching(): void {
    const watches = isConnected() || (target.storage !== LOCAL && isBehind())
    stopWatching?.()
    stopWatching = watches ? watch(slot, start) : undefined
    if (!isConnected()) clearTimeout(retryTimer)
  }

  function fail(cause: unknown): void {
    // A read that fails has lost nothing, once the slot is open.
    if (health === 'failed' || (health === 'working' && !isBehind())) return
    health = 'failed'
    owner.onFailure(cause)
    tellStatus()
  }

  /** Takes over what other boards have left pending, reads, and writes what the storage lacks. */
  function* job(): Steps {
    const next = (queued = new Set())
    clearTimeout(retryTimer)
    const waiting = pending
      .list(slotPrefix(target.storageKey))
      .filter((write) => write.boardId !== boardId)
    const adopted = waiting.filter((write) => adopt(slot, write))
    const forOtherKeys = waiting.filter((write) => !adopted.includes(write))
    if (adopted.length) owner.onAdopted()

    try {
      const writes = isBehind()
      yield* writes ? readAndWrite(slot) : read(slot)
      if (writes) for (const listener of [...writeListeners]) listener(slot)
      run(sendPending(slot, forOtherKeys), batch)
      health = 'working'
      retries = 0
      if (entries.some(isUnsaved)) next.add(schedule)
    } catch (cause) {
      fail(cause)
      const delay = RETRY_DELAYS_MS[retries++]
      if (delay) retryTimer = setTimeout(start, delay)
    }
    queued = undefined
    // What we have adopted is now in the storage, or in our own pending writes.
    if (updatePending()) for (const write of adopted) pending.remove(write)
    updateWatching()
    tellStatus()
    for (const request of next) request()
  }

  function start(): void {
    if (queued) return void queued.add(start)
    // A slow answer is reported, but a write cannot be called back, so the job goes on.
    run(job(), batch, { onWait: updatePending, onSlow: () => batch(() => fail(timeoutError())) })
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
    updateWatching()
    if (!queued) start()
  }

  return { refresh, schedule, flush }
}
