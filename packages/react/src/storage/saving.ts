// Attaches saving to a controller, from outside: a saver for each slot that its props name in turn.
import type { Controller } from '../controller/controller'
import { reduce } from '../controller/reduce'
import type { Command, State } from '../controller/state'
import type { GameStorage } from './adapter'
import { chooseCopy } from './copies'
import { slotName } from './envelope'
import { adapterOf } from './local'
import { createSaver, type Saver } from './saver'
import { sessionToSave, type Board } from './slot'

interface Attached {
  playerKey?: string
  board: Board
  saver: Saver
  /** Once the props name another slot: the game as it was left, until it is safely written. */
  left?: State
}

/** Differs for another player: another `storageKey`, or the same in another kind of storage. */
export function playerKeyOf(storageKey?: string, storage?: GameStorage): string | undefined {
  return storageKey === undefined ? undefined : `${+!adapterOf(storage)}${storageKey}`
}

/**
 * `page` is the window, whose events tell of other tabs, other boards and the network. Call the
 * result with the props of each commit, after the controller has taken them.
 */
export function attachSaving(
  controller: Controller,
  page: EventTarget,
): (storageKey?: string, storage?: GameStorage) => void {
  const slots = new Map<string, Attached>()
  let current: Attached | undefined
  let hasTicked = false

  function attach(id: string, name: string, playerKey?: string): Attached {
    const board: Board = {
      id,
      name,
      host: controller.host,
      getState: () => slot.left ?? controller.getState(),
      dispatch(command) {
        if (slot.left) slot.left = reduce(slot.left, { ...command, now: slot.left.now }).state
        else controller.dispatch(command)
      },
      isConnected: () => slots.get(id) === slot && controller.getState().presence !== 'gone',
      isTimed: () => hasTicked || !!board.getState().settings.timeLimit,
    }
    const slot: Attached = { playerKey, board, saver: createSaver(board, page) }
    slots.set(id, slot)
    return slot
  }

  /** Lets go of the slots that were left and lack nothing. */
  function prune(): void {
    for (const [id, { left, saver }] of slots) {
      if (!left || saver.isBehind()) continue
      slots.delete(id)
      saver.suspend()
    }
  }

  /** A game that could not be written comes back with its slot. */
  function comeBack(slot: Attached, left: State): void {
    const state = controller.getState()
    const session = state.settings.game
      ? undefined
      : chooseCopy(sessionToSave(left), sessionToSave(state))
    slot.left = undefined
    controller.dispatch({ type: 'found', session, best: left.best })
  }

  function respond(command: Command['type'], before: State): void {
    const { session, best, presence, settings } = controller.getState()
    hasTicked ||= command === 'tick'
    if (presence !== before.presence) {
      if (presence === 'visible' || before.presence === 'gone') current?.saver.refresh()
      else for (const { saver } of slots.values()) saver.suspend()
    } else if (session !== before.session || best !== before.best) current?.saver.schedule()
    else if (command === 'tick' && settings.timeLimit) current?.saver.tick()
  }

  controller.listen((event) => {
    if (event.type === 'done') respond(event.command, event.before)
    else if (event.type === 'thrown') current?.saver.flush()
    else if (event.type === 'switched' && current) {
      current.left = event.before
      current.saver.flush()
      current = undefined
    }
  })

  return (storageKey, storage) => {
    const { phase, settings } = controller.getState()
    const { playerKey, identity, dealKey } = settings
    const id = `g2048:${playerKey}${dealKey}`
    prune()
    const opened =
      !current &&
      phase === 'opening' &&
      (slots.get(id) ?? attach(id, slotName(storageKey!, identity), playerKey))
    // Writes go to the adapter that their key was last rendered with.
    for (const slot of slots.values()) {
      if (slot.playerKey === playerKey) slot.board.adapter = adapterOf(storage)
    }
    if (!opened) return
    current = opened
    controller.host.batch(() => {
      if (opened.left) comeBack(opened, opened.left)
      opened.saver.refresh()
    })
  }
}
