import type { GameStorage } from '../storage/adapter'
import { openSlot, type Place } from '../storage/slot'
import { noAnswer, PATIENCE_MS, run, type Steps } from '../storage/steps'
import type { Host } from './host'
import { enter, hasOnlyTimedOut, lacksBest, lacksClock, lacksGame, type Ledger } from './ledger'
import { ownOf, rested } from './session'
import type { Command, State } from './state'

const WRITE_DELAY_MS = 250
/** After a failure. Once these are spent, it takes a change or the page's hiding to try again. */
const RETRY_DELAYS_MS = [1000, 4000, 15_000, 60_000]

/** The game that a saver saves. */
export interface Owner {
  /** As of this moment. */
  getState(): State
  dispatch(command: Command): void
  storage(): GameStorage
  /** Whether timers may run. Not after an unmount, when another game may have the slot. */
  isConnected(): boolean
  /** Whether anything shows the clock, which makes it worth a write of its own. */
  isTimed(): boolean
  /** Called after a write to `localStorage`. */
  onWritten(): void
}

/** Keeps one slot in step with its game. */
export interface Saver {
  /** Takes in what the slot holds, or what other tabs have written since. */
  read(): void
  /** Writes soon, if there is anything to write. */
  schedule(): void
  /** Writes now, if there is anything to write. */
  flush(): void
  /** Whether the slot lacks something, or is being written. */
  isBehind(): boolean
}

export function createSaver(place: Place, owner: Owner, host: Host): Saver {
  const slot = openSlot(place, owner.storage, (cause) =>
    host.fault('unreadable-save', 'A save could not be opened, and is kept aside.', cause),
  )
  let ledger: Ledger = {}
  /** Until a read has worked the slot may hold anything, so it is not written. */
  let opened = false
  let asked = false
  /** A page that was only opened writes nothing, unless it shows the clock. */
  let playedHere = false
  /** Writes begun and not ended. One is under way, and at most one waits for it. */
  let writes = 0
  /** Failures in a row. The host hears of the first. */
  let failures = 0
  let writeTimer: ReturnType<typeof setTimeout> | undefined
  let retryTimer: ReturnType<typeof setTimeout> | undefined

  const lacksAny = (): boolean =>
    lacksGame(ledger, owner.getState()) || lacksBest(ledger, owner.getState())
  const isBehind = (): boolean => writes > 0 || lacksAny()

  function publish(): void {
    const status = failures ? 'failed' : isBehind() ? 'saving' : 'saved'
    if (status !== owner.getState().saveStatus) owner.dispatch({ type: 'saving', status })
  }

  function fail(cause: unknown): void {
    if (!failures) host.fault('storage-failed', 'The game is not being saved.', cause)
    const delay = RETRY_DELAYS_MS[failures++]
    clearTimeout(retryTimer)
    if (delay && owner.isConnected()) retryTimer = setTimeout(flush, delay)
    if (opened && !owner.isConnected()) slot.leaveDebt(() => startWrite(pushLate()))
    if (owner.getState().phase === 'opening') owner.dispatch({ type: 'found' })
    publish()
  }

  /** A job that takes too long is reported, but goes on: its answer may yet come. */
  function* watched(job: Steps, isWanted: () => boolean): Steps {
    const failIfWanted = (cause: unknown): void => void (isWanted() && fail(cause))
    const timer = place.local
      ? undefined
      : setTimeout(() => host.batch(() => failIfWanted(noAnswer())), PATIENCE_MS)
    try {
      yield* job
      if (!lacksAny()) failures = 0
      publish()
    } catch (cause) {
      failIfWanted(cause)
    } finally {
      clearTimeout(timer)
    }
  }

  function* pull(): Steps {
    const takeNews = yield* slot.read()
    // An adapter is read until one read works. Any other that answers later is out of date.
    if (opened && !place.local) return
    const first = !opened
    const [entered, found] = enter(ledger, takeNews(), owner.getState())
    ledger = entered
    opened = true
    if (first) failures = 0
    if (first || found.save || found.kept || found.best) owner.dispatch({ ...found, first })
  }

  function* push(): Steps {
    // If another tab wrote meanwhile, this tab's turn was made on a stale board: the other wins.
    if (place.local) yield* pull()
    const state = owner.getState()
    const session = ownOf(state.session)
    const hasChanged = lacksGame(ledger, state)
    const unranked = place.controlled && !session.ranked ? session.game.options.seed : undefined
    const isNews = state.best > (ledger.best?.best ?? 0) || unranked !== ledger.best?.unranked
    // In `localStorage` the entry also says when the slot was played, for the bound.
    if (hasChanged ? isNews || place.local : lacksBest(ledger, state)) {
      const best = { best: yield* slot.writeBest(state.best, unranked), unranked }
      ledger = { ...ledger, best }
      if (best.best > state.best) owner.dispatch({ type: 'found', best })
    }
    // What the clock did by itself must not replace a game that was played elsewhere.
    const isPlayed = hasChanged && !hasOnlyTimedOut(ledger, state)
    const isDue = !place.controlled && (hasChanged || lacksShownClock(state))
    const mayWrite = isDue && (isPlayed || (yield* slot.isUnchanged()))
    if (mayWrite) yield* slot.writeSave(rested(session, state))
    if (mayWrite || hasChanged) ledger = { best: ledger.best, save: session }
    playedHere ||= hasChanged
    failures = 0
    if (place.local) owner.onWritten()
  }

  const lacksShownClock = (state: State): boolean =>
    (playedHere || owner.isTimed()) && lacksClock(ledger, state)

  function* write(job: Steps): Steps {
    writes++
    try {
      yield* slot.inTurn(job)
    } finally {
      writes--
    }
  }

  function* pushLate(): Steps {
    if (yield* slot.isOursToWrite()) yield* push()
  }

  function startWrite(job: Steps): void {
    run(
      watched(write(job), () => true),
      host.batch,
    )
  }

  function* open(): Steps {
    yield* pull()
    if (owner.isConnected()) schedule()
    else flush()
  }

  function read(): void {
    // An adapter is asked again only after a failure.
    if (!place.local && (opened || (asked && !failures))) return
    asked = true
    run(
      watched(open(), () => place.local || !opened),
      host.batch,
    )
  }

  function schedule(): void {
    if (lacksAny() && owner.isConnected()) writeTimer ??= setTimeout(flush, WRITE_DELAY_MS)
    publish()
  }

  function flush(): void {
    clearTimeout(writeTimer)
    clearTimeout(retryTimer)
    writeTimer = undefined
    host.batch(() => {
      if (!opened && failures) read()
      if (!opened || writes > 1 || !(isBehind() || lacksShownClock(owner.getState()))) return
      startWrite(push())
    })
  }

  return { read, schedule, flush, isBehind }
}
