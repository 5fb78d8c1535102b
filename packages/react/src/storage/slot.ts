// What is read and written: the entries of one slot, compared with the game that they save.
import type { Game } from '@2048/core'
import { toStore } from '../controller/controlled'
import { beganAsAsked } from '../controller/dealing'
import type { Host } from '../controller/host'
import type { Session } from '../controller/session'
import type { Command, State, Stored } from '../controller/state'
import { getTexts, type Place, type Steps } from './adapter'
import { chooseCopy, differs, elapsedOf, reconcile, reusing } from './copies'
import { readBest, readSave, writeBest, writeSave } from './envelope'

/** The game that a slot saves, and where. */
export interface Board {
  /** The same for all the boards of a page that share the slot. */
  readonly id: string
  /** The start of the slot's keys. */
  readonly name: string
  readonly host: Host
  place: Place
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
  /** Whether it lacks a change of the game or the best score. With `orClock`, time counts as one. */
  isBehind(orClock?: boolean): boolean
  /** Has the game take in what others have stored. `toWrite` is for the read before a write. */
  read(toWrite: boolean): Steps
  /** Stores what the slot lacks, right after a read. */
  write(): Steps
}

/** What a slot does with one of its keys. */
interface Part {
  readonly key: string
  isBehind(state: State, orClock?: boolean): boolean
  write(state: State): Steps
  /** What the text of a read brings to the game. */
  take(text: string | null, toWrite: boolean): Partial<Stored> | undefined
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
  name: string,
  parse: (text: string) => T,
  print: (value: T) => string,
): Entry<T> {
  const key = `${board.name}:${name}`
  let seen: string | null = null
  /** The last write, which may have landed though it reported a failure. */
  let sent: { text: string; value: T } | undefined
  /** A text that would not open, until it has been copied aside. */
  let damaged: string | undefined

  function note(text: string | null, value?: T): void {
    seen = text
    entry.value = value ?? entry.value
    entry.isWhole = !!value
    damaged = sent = undefined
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
        damaged = text
        board.host.fault('unreadable-save', 'A save could not be opened, and is kept aside.', cause)
      }
    },
    *write(value) {
      // If there is no room for the copy this throws, and the original stays where it is.
      if (damaged !== undefined) {
        yield board.place.storage.setItem(`${key}:kept:${Date.now()}`, damaged)
        damaged = undefined
      }
      const text = print(value)
      sent = { text, value }
      yield board.place.storage.setItem(key, text)
      note(text, value)
    },
  }
  return entry
}

function bestPart(board: Board): Part {
  const entry = openEntry(board, 'best', readBest, writeBest)
  let writtenFor: Game | undefined
  const isPlayed = ({ session }: State): boolean =>
    !session.untouched && session.game !== writtenFor

  function isBehind(state: State): boolean {
    const { best, unrankedSeed } = toStore(state)
    // Tabs that write at once can each miss the other's best, so the one that knows better mends it.
    if (best > (entry.value?.best ?? 0)) return true
    return isPlayed(state) && unrankedSeed !== entry.value?.unrankedSeed
  }

  return {
    key: entry.key,
    isBehind,
    take: entry.take,
    *write(state) {
      if (isBehind(state) || (isPlayed(state) && board.place.dropsOldSlots)) {
        yield* entry.write({ ...toStore(state), playedAt: Date.now() })
      }
      writtenFor = state.session.game
    },
  }
}

function gamePart(board: Board, isOpen: () => boolean): Part {
  const entry = openEntry(board, 'game', readSave, writeSave)
  /** `false` once the game has turned out to be played elsewhere, while this board stood idle. */
  let isPlayedHere: boolean | undefined

  /** The game as the slot is to hold it. What the clock did on a board that nobody plays is left out. */
  function ours(state: State): Session {
    const session = toStore(state).session!
    const saved = entry.value?.session
    if (!saved || (isPlayedHere ?? board.isTimed())) return session
    const hasTimedOut = session.clock?.expired && session.game.moveCount === saved.game.moveCount
    return hasTimedOut || !differs(session, saved) ? saved : session
  }

  /** A deal that nobody moved is never written: it could push out a game that somebody played. */
  function isBehind(state: State, orClock?: boolean): boolean {
    const [session, saved] = [ours(state), entry.value?.session]
    if (orClock && entry.isWhole && elapsedOf(session) > elapsedOf(saved)) return true
    return (!session.untouched || session.game.moveCount > 0) && differs(session, saved)
  }

  return {
    key: entry.key,
    isBehind,
    take(text, toWrite) {
      const state = board.getState()
      const [session, base] = [ours(state), entry.value]
      const read = entry.take(text)
      if (!read) return
      // A host's seed is never answered with another game, whoever saved it.
      if (!beganAsAsked(state.settings, read.session.game)) {
        Object.assign(entry, { value: base, isWhole: false })
        return
      }
      const theirs = (entry.value = { ...read, session: reusing(session, read.session) })
      // The player has played while the save was out of reach, and goes on undisturbed.
      if (!isOpen() && state.phase === 'playing')
        return { session: chooseCopy(session, theirs.session) }
      const wasIdle = toWrite && !differs(session, base?.session)
      if (theirs.session.game !== session.game) isPlayedHere = wasIdle ? false : undefined
      return { session: reconcile(session, theirs, base) }
    },
    *write(state) {
      if (!isBehind(state, true)) return
      const isChanged = isBehind(state)
      const revision = (entry.value?.revision ?? 0) + +isChanged
      yield* entry.write({ session: ours(state), revision })
      if (isChanged) isPlayedHere = true
    },
  }
}

export function openSlot(board: Board): Slot {
  let isOpen = false
  const parts = [bestPart(board)]
  if (toStore(board.getState()).session) parts.push(gamePart(board, () => isOpen))
  return {
    isOpen: () => isOpen,
    isBehind: (orClock) => parts.some((part) => part.isBehind(board.getState(), orClock)),
    *read(toWrite) {
      const keys = parts.map(({ key }) => key)
      const texts = yield* getTexts(board.place.storage, keys)
      const found = parts.map((part, index) => part.take(texts[index]!, toWrite))
      board.dispatch(Object.assign({ type: 'found' }, ...found))
      isOpen = true
    },
    *write() {
      const state = board.getState()
      for (const part of parts) yield* part.write(state)
    },
  }
}
