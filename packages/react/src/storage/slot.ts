// What is read and written: the two entries of one slot, compared with the game that they save.
import { isControlled } from '../controller/controlled'
import { beganAsAsked } from '../controller/dealing'
import type { Host } from '../controller/host'
import { atRest, ownOf, type Session } from '../controller/session'
import type { Command, State } from '../controller/state'
import { getTexts, type GameStorage, type Steps } from './adapter'
import { chooseCopy, differs, elapsedOf, reconcile, reusing } from './copies'
import { readBest, readSave, writeBest, writeSave, type BestEntry, type Save } from './envelope'
import { local } from './local'

/** The game that a slot saves, and where. */
export interface Board {
  /** The same for all the boards of a page that share the slot. */
  readonly id: string
  /** The start of the slot's keys. */
  readonly name: string
  readonly host: Host
  /** Absent for `localStorage`. */
  adapter?: GameStorage
  getState(): State
  dispatch(command: Command): void
  /** Whether a time limit or a part on show makes the clock worth a write of its own. */
  isTimed(): boolean
  /** Whether it is in the page. While it is not, no timer starts a job. */
  isConnected(): boolean
}

export interface Slot {
  /** Whether a read has worked. Until then the slot may hold anything. */
  isOpen(): boolean
  /** Whether it lacks a change of the game or the best score. */
  isBehind(): boolean
  lacksClock(): boolean
  /** Has the game take in what others have stored. `toWrite` is for the read before a write. */
  read(toWrite: boolean): Steps
  /** Stores what the slot lacks, right after a read. */
  write(): Steps
}

/** One key of the storage. It remembers its text, to tell another writer's from its own. */
interface Entry<T> {
  readonly key: string
  /** What it held when it was last read or written. It outlasts a deletion. */
  value?: T
  /** Whether that is what it holds now. */
  isWhole?: boolean
  /** Takes the text of a read, and returns its value if that is news. */
  take(text: string | null): T | undefined
  write(value: T): Steps
}

function openEntry<T>(
  board: Board,
  key: string,
  parse: (text: string) => T,
  print: (value: T) => string,
): Entry<T> {
  let seen: string | null = null
  let isDamaged = false
  /** The last write, which may have landed though it reported a failure. */
  let sent: { text: string; value: T } | undefined
  const set = (key: string, text: string): unknown => (board.adapter ?? local).setItem(key, text)

  function note(text: string | null, value?: T): void {
    seen = text
    entry.value = value ?? entry.value
    entry.isWhole = !!value
    isDamaged = false
    sent = undefined
  }

  const entry: Entry<T> = {
    key,
    take(text) {
      if (text === seen) return
      if (text === null) return void note(text)
      if (text === sent?.text) return void note(text, sent.value)
      try {
        note(text, parse(text))
        return entry.value
      } catch (cause) {
        note(text)
        isDamaged = true
        board.host.fault('unreadable-save', 'A save could not be opened, and is kept aside.', cause)
      }
    },
    *write(value) {
      // If there is no room for the copy this throws, and the original stays where it is.
      if (isDamaged) yield set(`${key}:kept:${Date.now()}`, seen!)
      isDamaged = false
      const text = print(value)
      sent = { text, value }
      yield set(key, text)
      note(text, value)
    },
  }
  return entry
}

export function sessionToSave(state: State): Session {
  return atRest(ownOf(state.opening?.dealt ?? state.session), state)
}

export function openSlot(board: Board): Slot {
  const best = openEntry<BestEntry>(board, `${board.name}:best`, readBest, writeBest)
  const save = openEntry<Save>(board, `${board.name}:game`, readSave, writeSave)
  /** A controlled game is the host's to keep: only its best score is stored. */
  const savesGame = (): boolean => !isControlled(board.getState())
  let isOpen = false
  /** `false` once the game has turned out to be played elsewhere, while this board stood idle. */
  let isPlayedHere: boolean | undefined

  /** The game as the slot is to hold it. What the clock did on a board that nobody plays is left out. */
  function ours(): Session {
    const session = sessionToSave(board.getState())
    const saved = save.value?.session
    if (!saved || (isPlayedHere ?? board.isTimed())) return session
    const hasTimedOut = session.clock?.expired && session.game.moveCount === saved.game.moveCount
    return hasTimedOut || !differs(session, saved) ? saved : session
  }

  /** A deal that nobody moved is never written: it could push out a game that somebody played. */
  function lacksGame(session: Session = ours()): boolean {
    const isPlayed = !session.untouched || (savesGame() && session.game.moveCount > 0)
    return isPlayed && differs(session, save.value?.session)
  }

  /** Tabs that write at once can each miss the other's best, so the one that knows better mends it. */
  const lacksBest = (): boolean => board.getState().best > (best.value?.best ?? 0)
  const lacksClock = (): boolean =>
    !!save.isWhole && elapsedOf(ours()) > elapsedOf(save.value!.session)

  /** The game to play, now that the slot has been read. `undefined` if ours stands. */
  function takeSave(text: string | null, toWrite: boolean): Session | undefined {
    const [session, base] = [ours(), save.value]
    const read = save.take(text)
    if (!read) return
    const { settings, phase } = board.getState()
    // A host's seed is never answered with another game, whoever saved it.
    if (!beganAsAsked(settings, read.session.game)) {
      Object.assign(save, { value: base, isWhole: false })
      return
    }
    const theirs = (save.value = { ...read, session: reusing(session, read.session) })
    // The player has played while the save was out of reach, and goes on undisturbed.
    if (!isOpen && phase === 'playing') return chooseCopy(session, theirs.session)
    const wasIdle = toWrite && !differs(session, base?.session)
    if (theirs.session.game !== session.game) isPlayedHere = wasIdle ? false : undefined
    return reconcile(session, theirs, base)
  }

  return {
    isOpen: () => isOpen,
    isBehind: () => lacksGame() || lacksBest(),
    lacksClock,
    *read(toWrite) {
      const keys = savesGame() ? [best.key, save.key] : [best.key]
      const [bestText, saveText = null] = yield* getTexts(board.adapter ?? local, keys)
      const { best: score, unranked: unrankedSeed } = best.take(bestText!) ?? {}
      const session = takeSave(saveText, toWrite)
      board.dispatch({ type: 'found', session, best: score, unrankedSeed })
      isOpen = true
    },
    *write() {
      const session = ours()
      const isChanged = lacksGame(session)
      const isDue = savesGame() && (isChanged || lacksClock())
      const unranked = savesGame() || session.ranked ? undefined : session.game.options.seed
      // localStorage drops the slots that were played longest ago, so it must know of every change.
      const isStale = !board.adapter || unranked !== best.value?.unranked
      if (lacksBest() || (isChanged && isStale)) {
        yield* best.write({ best: board.getState().best, playedAt: Date.now(), unranked })
      }
      const revision = (save.value?.revision ?? 0) + +isChanged
      if (isDue) yield* save.write({ session, revision })
      else if (isChanged) save.value = { session }
      if (isChanged) isPlayedHere = true
    },
  }
}
