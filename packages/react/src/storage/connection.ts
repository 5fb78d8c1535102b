// Joins one board to one slot: the player's changes go into the entries, and what others have
// changed comes out of them onto the board.
import { hasAllTurns } from '@2048/core'
import { sameGame, sameItems } from '../controller/compare'
import { freshSeed, type Controller } from '../controller/controller'
import { beganAsAsked } from '../controller/dealing'
import { atRest, type Session } from '../controller/session'
import type { Command, Found, State } from '../controller/state'
import type { GameStorage } from './adapter'
import { mergeBests } from './best'
import { elapsedOf, record, sameStamp, type Copy, type Save } from './copies'
import { BEST, createEntry, GAME } from './entry'
import { slotName, slotPrefix } from './envelope'
import { LOCAL } from './local'
import type { PendingWrites } from './pending'
import { createSync } from './sync'

/** Where a board saves. */
export interface Target {
  readonly storageKey: string
  readonly pending: PendingWrites
  storage: GameStorage
}

export interface Connection {
  /** Opens the slot. */
  open(): void
  /** Takes note of a command that the controller has just obeyed. */
  respond(command: Command['type'], before: State): void
  /** Writes now what the storage lacks. */
  flush(): void
  /** The board's props name another slot. `last` is the state in which it left this one. */
  close(last: State): void
}

const SAVED_FIELDS = ['game', 'paused', 'ranked', 'replaced', 'kept'] as const

/** The game that belongs in the slot, which is nearly always the one on the board. */
function sessionToSave(state: State): Session {
  return atRest(state.own ?? state.opening?.dealt ?? state.session, state)
}

/** Whether the player has changed anything. A clock that runs, or runs out, is not their doing. */
function isChanged(session: Session, others: State['others'], { copies }: Save): boolean {
  const [saved, ...savedOthers] = copies.map((copy) => copy.session)
  if (!saved || !sameItems(others, savedOthers)) return true
  const hasTimedOut = session.clock?.expired && session.game.moveCount === saved.game.moveCount
  if (hasTimedOut && hasAllTurns(session.game, saved.game)) return false
  return SAVED_FIELDS.some((field) => session[field] !== saved[field])
}

/** Another board's copy as ours is to show it. Along one line of play the clock never goes back. */
function following(ours: Session, theirs: Session): Session {
  if (!hasAllTurns(theirs.game, ours.game)) return theirs
  const isLater = theirs.clock && !ours.clock?.expired && elapsedOf(ours) > elapsedOf(theirs)
  const timed = isLater ? { ...theirs, clock: ours.clock } : theirs
  // The host hears of no change, and redo still works.
  return sameGame(ours.game, theirs.game)
    ? { ...timed, game: ours.game, undone: ours.undone }
    : timed
}

export function connect(controller: Controller, target: Target): Connection {
  const { host, dispatch, getState } = controller
  const { settings } = getState()
  const name = slotName(target.storageKey, settings.identity)
  const by = freshSeed()
  const best = createEntry(`${name}:best`, BEST)
  const game = settings.game ? undefined : createEntry(`${name}:game`, { ...GAME, read: readOwn })

  let isClosed = false
  /** The copy of the save that the board shows. */
  let shown: Copy | undefined
  /** Whether the board has only followed another one. Its clock then ends nobody's game. */
  let isOnlooker = false

  /** A host's seed is never answered with another game, whoever saved it. */
  function readOwn(text: string): Save {
    const save = GAME.read(text)
    const copies = save.copies.filter(({ session }) => beganAsAsked(settings, session.game))
    return { ...save, copies }
  }

  const savedOthers = (): Session[] => game?.value.copies.slice(1).map((copy) => copy.session) ?? []

  /** Puts what the player has done into the entries. A game that nobody has touched is not saved. */
  function recordPlay(state: State, before?: State): void {
    const { session, others } = state
    const isPlayed = !session.untouched && session.game !== before?.session.game
    const own = sessionToSave(state)
    const isNew = game && !own.untouched && isChanged(own, others, game.value)
    if (isNew) {
      game.value = record(game.value, by, own, others)
      shown = game.value.copies[0]
      isOnlooker = false
    }
    // Only localStorage lets old slots go, so an adapter is spared a write for the date alone.
    const isDated = state.best > best.value.best || target.storage === LOCAL
    best.value = mergeBests(best.value, {
      best: state.best,
      unrankedSeeds: game || session.ranked ? [] : [session.game.options.seed],
      playedAt: isDated && (game ? isNew : isPlayed) ? Date.now() : 0,
    })
  }

  /** Puts the time on the board's clock into the save, under the same stamp. */
  function recordTime(state: State): void {
    const session = sessionToSave(state)
    if (!game || !shown || isOnlooker || elapsedOf(session) <= elapsedOf(shown.session)) return
    shown = { ...shown, session }
    game.value = { ...game.value, copies: [shown, ...game.value.copies.slice(1)] }
  }

  /** The game that the save has for the board, if the board is to change. */
  function takeCurrent(state: State): Session | undefined {
    const [current, ...others] = game?.value.copies ?? []
    if (!current || current === shown) return
    const ours = sessionToSave(state)
    const isSameCopy = sameStamp(current, shown)
    const session = following(ours, current.session)
    // A game whose time has run out here is not taken up again for a clock that lags behind.
    const stays = isSameCopy && ours.clock?.expired
    isOnlooker ||= !!shown && !isSameCopy
    shown = { ...current, session: { ...session, clock: current.session.clock } }
    game!.value = { ...game!.value, copies: [shown, ...others] }
    return stays ? undefined : session
  }

  /** Puts what the entries know onto the board, which also ends its wait for the save. */
  function updateBoard(): void {
    if (isClosed) return
    const state = getState()
    const found: Found = { ...best.value, session: takeCurrent(state), others: savedOthers() }
    dispatch({ type: 'found', ...found })
  }

  const sync = createSync(
    {
      name,
      entries: game ? [best, game] : [best],
      pending: target.pending,
      getStorage: () => target.storage,
      onRead: updateBoard,
      onUnreadable: (cause) =>
        host.fault('unreadable-save', 'A save could not be opened, and is kept aside.', cause),
    },
    {
      by,
      keyPrefix: slotPrefix(target.storageKey),
      isConnected: () => !isClosed && getState().presence !== 'gone',
      batch: host.batch,
      onAdopted: () => getState().phase === 'playing' && updateBoard(),
      onStatus(status) {
        if (!isClosed && status !== getState().saveStatus) dispatch({ type: 'saving', status })
      },
      onFailure(cause) {
        host.fault('storage-failed', 'The game is not being saved.', cause)
        updateBoard()
      },
    },
  )

  /** The time is worth a write under a limit, and for a game that was last played on this board. */
  function leave(state: State): void {
    if (settings.timeLimit || shown?.by === by) recordTime(state)
    sync.flush()
  }

  function respond(command: Command['type'], before: State): void {
    const state = getState()
    const { phase, session, others, presence, saveStatus } = state
    const hasChanged = session !== before.session || !sameItems(others, before.others)
    if (phase === 'playing' && (hasChanged || state.best !== before.best)) {
      recordPlay(state, before)
      if (session.clock?.expired) recordTime(state)
      // A copy goes once the game on the board has all of its turns.
      if (!sameItems(others, savedOthers())) updateBoard()
      sync.schedule()
    }
    if (presence !== before.presence) {
      if (presence !== 'visible' && before.presence !== 'gone') return leave(state)
      isOnlooker = false
      sync.refresh()
    } else if (command === 'tick') {
      recordTime(state)
      // A timed game is written each second, so that opening it elsewhere wins no time.
      if (settings.timeLimit && saveStatus !== 'failed') sync.flush()
    }
  }

  return {
    open() {
      recordPlay(getState())
      sync.refresh()
    },
    respond,
    flush: sync.flush,
    close(last) {
      isClosed = true
      if (last.phase === 'playing') recordPlay(last, last)
      leave(last)
    },
  }
}
