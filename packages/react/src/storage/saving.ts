// Attaches saving to a controller, from outside: a saver for each slot that its props name in turn.
import { isControlled } from '../controller/controlled'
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
  /** The clock ticks only under a time limit, or for a part that shows it. */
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
      isTimed: () => hasTicked,
    }
    const slot: Attached = { playerKey, board, saver: createSaver(board, page) }
    slots.set(id, slot)
    return slot
  }

  function open(slot: Attached): void {
    const { left } = slot
    slot.left = undefined
    // A game that could not be written comes back with its slot.
    if (left) {
      const copy = chooseCopy(sessionToSave(left), sessionToSave(controller.getState()))
      const session = isControlled(left) ? undefined : copy
      controller.dispatch({ type: 'found', session, best: left.best })
    }
    slot.saver.refresh()
  }

  function respond(command: Command['type'], before: State): void {
    const { session, best, presence, settings, saveStatus } = controller.getState()
    hasTicked ||= command === 'tick'
    if (presence !== before.presence) {
      if (presence === 'visible' || before.presence === 'gone') current?.saver.refresh()
      else for (const { saver } of slots.values()) saver.flush()
    } else if (session !== before.session || best !== before.best) current?.saver.schedule()
    // A timed game is written each second, so that opening it elsewhere wins no time.
    else if (command === 'tick' && settings.timeLimit && saveStatus !== 'failed')
      current?.saver.flush()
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
    const opens = !current && phase === 'opening'
    // A slot that was left and lacks nothing is let go. The flush ends its listening.
    for (const [other, { left, saver }] of slots) {
      if (left && !saver.isBehind() && slots.delete(other)) saver.flush()
    }
    if (opens) current = slots.get(id) ?? attach(id, slotName(storageKey!, identity), playerKey)
    // Writes go to the adapter that their key was last rendered with.
    for (const slot of slots.values()) {
      if (slot.playerKey === playerKey) slot.board.adapter = adapterOf(storage)
    }
    if (opens) controller.host.batch(() => open(current!))
  }
}
