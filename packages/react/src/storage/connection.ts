// Joins one board to one slot: the player's changes go into the entries, and what others have
// changed comes out of them onto the board.
import { hasAllTurns } from '@2048/core'
import { sameGame, sameItems } from '../controller/compare'
import { freshSeed, type Controller } from '../controller/controller'
import { beganAsAsked } from '../controller/dealing'
import { atRest, type Session } from '../controller/session'
import type { Command, State } from '../controller/state'
import { mergeBests } from './best'
import { elapsedOf, record, sameStamp, type Copy, type Save } from './copies'
import { BEST, createEntry, GAME } from './entry'
import { slotName } from './envelope'
import { LOCAL } from './local'
import type { Target } from './slot'
import { createSync } from './sync'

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

/** Another board's session, made ready for ours. Along one line of play the clock never goes back. */
function following(ours: Session, theirs: Session): Session {
  if (!hasAllTurns(theirs.game, ours.game)) return theirs
  const isLater = theirs.clock && !ours.clock?.expired && elapsedOf(ours) > elapsedOf(theirs)
  const timed = isLater ? { ...theirs, clock: ours.clock } : theirs
  // The host hears of no change, and redo still works.
  return sameGame(ours.game, theirs.game)
    ? { ...timed, game: ours.game, undone: ours.undone }
    : timed
}

/** Opens the slot that the board's props name, and keeps to it until they name another. */
export function connect(controller: Controller, target: Target, onClose: () => void): void {
  const { host, dispatch, getState } = controller
  const { settings } = getState()
  const name = slotName(target.storageKey, settings.identity)
  const boardId = freshSeed()
  const best = createEntry(`${name}:best`, BEST)
  const game = settings.game ? undefined : createEntry(`${name}:game`, { ...GAME, read: readOwn })

  let isClosed = false
  /** The copy of the save that the board shows. */
  let shown: Copy | undefined
  /**
   * Whether the game came from another board, and has not been played here since. That board may
   * have stopped its clock, so the time that passes here is not saved.
   */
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
      game.value = record(game.value, boardId, own, others)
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

  /** Makes the save's current copy the shown one. Returns its session if the board is to change. */
  function takeCurrent(state: State): Session | undefined {
    if (!game) return
    const [current, ...others] = game.value.copies
    if (!current || current === shown) return
    const ours = sessionToSave(state)
    const isSameCopy = sameStamp(current, shown)
    const session = following(ours, current.session)
    isOnlooker ||= !!shown && !isSameCopy
    // The save takes the board's own objects, since `isChanged` compares by identity.
    shown = { ...current, session: { ...session, clock: current.session.clock } }
    game.value = { ...game.value, copies: [shown, ...others] }
    // A game whose time has run out here is not taken up again for a clock that lags behind.
    return isSameCopy && ours.clock?.expired ? undefined : session
  }

  /** Puts what the entries know onto the board, which also ends its wait for the save. */
  function updateBoard(): void {
    if (isClosed) return
    const session = takeCurrent(getState())
    dispatch({ type: 'found', ...best.value, session, others: savedOthers() })
  }

  const sync = createSync(
    {
      name,
      entries: game ? [game, best] : [best],
      target,
      onRead: updateBoard,
      onUnreadable: (cause) =>
        host.fault('unreadable-save', 'A save could not be opened, and is kept aside.', cause),
    },
    {
      boardId,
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
    if (settings.timeLimit || shown?.by === boardId) recordTime(state)
    sync.flush()
  }

  /** Takes note of a command that the controller has just obeyed. */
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

  /** `last` is the state in which the board left this slot. */
  function close(last: State): void {
    isClosed = true
    stopListening()
    onClose()
    if (last.phase === 'playing') recordPlay(last, last)
    leave(last)
  }

  const stopListening = controller.listen((event) => {
    if (event.type === 'done') respond(event.command, event.before)
    else if (event.type === 'thrown') sync.flush()
    else if (event.type === 'switched') close(event.before)
  })
  recordPlay(getState())
  sync.refresh()
}
