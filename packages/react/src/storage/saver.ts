// When a slot is read and written: a state machine, with one job at a time.
//
//   idle ── a change ──> due ── 250 ms, or the page hides ──> writing ──> idle
//   idle ── opened, shown, or another has written ──> reading ──> idle
//   a job that fails ──> idle ── 1, 4, 15 and 60 s ──> tried again
//
// Writing begins with a read, so that it never replaces a game that it has not seen.
import { listen } from '../listen'
import { noAnswer, PATIENCE_MS, run, type Steps } from './adapter'
import { openSlot, type Board } from './slot'

type Job = 'reading' | 'writing'
type Phase = 'idle' | 'due' | Job

const WRITE_DELAY_MS = 250
const RETRY_DELAYS_MS = [1000, 4000, 15_000, 60_000]

/** The write under way for each slot, in the whole page: it outlives the board that began it. */
const writes = /* @__PURE__ */ new Map<string, Promise<void>>()

export interface Saver {
  /** The board has come on show: reads, and writes what the slot lacks. */
  refresh(): void
  /** Writes soon, if the slot lacks a change. */
  schedule(): void
  /** Writes now, if it lacks a change or time on the clock. */
  flush(): void
  isBehind(): boolean
}

/** The savers of one slot tell each other of their jobs through `page`. */
export function createSaver(board: Board, page: EventTarget): Saver {
  const { id, host, isConnected } = board
  // The host's callbacks are held back, so that none runs or throws in the middle of a step.
  const start = (job: Job): void => run(attempt(job), host.batch)
  const slot = openSlot(board)
  /** What was asked for during a job, to be done after it. */
  const requests = new Set<() => void>()
  let phase: Phase = 'idle'
  let timer: ReturnType<typeof setTimeout> | undefined
  /** Present from a failure until a job works: the waits that are left. */
  let retries: number[] | undefined
  let stopListening: (() => void) | undefined

  const isBusy = (): boolean => phase === 'reading' || phase === 'writing'

  /** Each phase has at most one timer. */
  function enter(next: Phase, delay?: number, then?: () => void): void {
    phase = next
    clearTimeout(timer)
    if (delay) timer = setTimeout(() => host.batch(then!), delay)
    const status = retries ? 'failed' : slot.isBehind() ? 'saving' : 'saved'
    if (status !== board.getState().saveStatus) board.dispatch({ type: 'saving', status })
  }

  function fail(cause: unknown): void {
    // A look for news that fails has lost nothing.
    if (phase === 'reading' && slot.isOpen()) return
    if (!retries) host.fault('storage-failed', 'The game is not being saved.', cause)
    retries ??= [...RETRY_DELAYS_MS]
    board.dispatch({ type: 'found' })
    enter(phase)
  }

  function* work(job: Job): Steps {
    while (writes.has(id)) yield writes.get(id)
    if (job === 'reading') return yield* slot.read(false)
    let release!: () => void
    writes.set(id, new Promise((resolve) => (release = resolve)))
    try {
      yield* slot.read(true)
      yield* slot.write()
    } finally {
      writes.delete(id)
      release()
    }
  }

  function* attempt(job: Job): Steps {
    // A job that takes too long is reported, but a write cannot be called back, so it goes on.
    enter(job, PATIENCE_MS, () => fail(noAnswer()))
    if (isConnected()) page.dispatchEvent(new Event(`${id}:wanted`))
    try {
      yield* work(job)
      retries = undefined
      if (job === 'writing') page.dispatchEvent(new CustomEvent(`${id}:written`, { detail: board }))
      enter('idle')
      requests.add(schedule)
    } catch (cause) {
      fail(cause)
      enter('idle', isConnected() ? retries?.shift() : undefined, sync)
    }
    setListening()
    for (const request of [...requests]) if (requests.delete(request)) request()
  }

  function sync(): void {
    if (isBusy()) return void requests.add(sync)
    start(slot.isBehind() || (retries && slot.isOpen()) ? 'writing' : 'reading')
  }

  function flush(): void {
    setListening()
    if (isBusy()) requests.add(flush)
    else if (slot.isBehind(true)) start('writing')
    else if (!isConnected()) enter('idle')
  }

  function schedule(): void {
    if (isBusy()) requests.add(schedule)
    else if (phase === 'due' || !slot.isBehind()) return
    // No unmount follows for a board that is hidden already, so this is its last chance.
    else if (!isConnected()) flush()
    else enter('due', WRITE_DELAY_MS, sync)
  }

  function hear({ type, detail: writer }: CustomEvent<Board | undefined>): void {
    if (type === `${id}:wanted`) {
      if (!isConnected()) flush()
    } else if (!writer || (writer !== board && writer.place.storage === board.place.storage)) sync()
  }

  /**
   * A saver says `wanted` before a job and `written` after a write. One whose board has gone listens
   * on while its storage lacks something, and tries again for the network or the next board.
   */
  function setListening(): void {
    const types = [...board.place.news, `${id}:written`, `${id}:wanted`]
    stopListening?.()
    const listens = isConnected() || (board.place.mayRecover && slot.isBehind())
    stopListening = listens ? listen(page, types, hear) : undefined
  }

  function refresh(): void {
    setListening()
    if (!isBusy()) sync()
  }

  return { refresh, schedule, flush, isBehind: slot.isBehind }
}
