// Attaches saving to a controller, from outside: a saver for each slot that its props name in turn.
import { toStore } from '../controller/controlled'
import type { Controller } from '../controller/controller'
import { reduce } from '../controller/reduce'
import type { Command, State } from '../controller/state'
import type { GameStorage } from './adapter'
import { chooseCopy } from './copies'
import { slotName } from './envelope'
import { placeOf } from './local'
import { createSaver, type Saver } from './saver'
import type { Board } from './slot'

interface Attached extends Board {
  readonly playerKey?: string
  /** Once the props name another slot: the game as it was left, until it is safely written. */
  left?: State
}

/** Differs for another player: another `storageKey`, or the same in another kind of storage. */
export function playerKeyOf(storageKey?: string, storage?: GameStorage): string | undefined {
  return storageKey === undefined ? undefined : `${placeOf(storage).kind}:${storageKey}`
}

/**
 * `page` is the window, whose events tell of other tabs, other boards and the network. Call the
 * result with the props of each commit, after the controller has taken them.
 */
export function attachSaving(
  controller: Controller,
  page: EventTarget,
): (storageKey?: string, storage?: GameStorage) => void {
  const savers = new Map<Attached, Saver>()
  let current: Attached | undefined
  /** The clock ticks only under a time limit, or for a part that shows it. */
  let hasTicked = false

  const currentSaver = (): Saver | undefined => current && savers.get(current)

  function attach(slot: Pick<Attached, 'id' | 'name' | 'place' | 'playerKey'>): Attached {
    const board: Attached = {
      ...slot,
      host: controller.host,
      getState: () => board.left ?? controller.getState(),
      dispatch(command) {
        if (board.left) board.left = reduce(board.left, { ...command, now: board.left.now }).state
        else controller.dispatch(command)
      },
      isConnected: () => savers.has(board) && controller.getState().presence !== 'gone',
      isTimed: () => hasTicked,
    }
    savers.set(board, createSaver(board, page))
    return board
  }

  function open(board: Attached): void {
    const { left } = board
    board.left = undefined
    // A game that could not be written comes back with its slot.
    if (left) {
      const { session, best } = toStore(left)
      const copy = session && chooseCopy(session, toStore(controller.getState()).session!)
      controller.dispatch({ type: 'found', session: copy, best })
    }
    savers.get(board)!.refresh()
  }

  function respond(command: Command['type'], before: State): void {
    const { session, best, presence, settings, saveStatus } = controller.getState()
    hasTicked ||= command === 'tick'
    if (presence !== before.presence) {
      if (presence === 'visible' || before.presence === 'gone') currentSaver()?.refresh()
      else for (const saver of savers.values()) saver.flush()
    } else if (session !== before.session || best !== before.best) currentSaver()?.schedule()
    // A timed game is written each second, so that opening it elsewhere wins no time.
    else if (command === 'tick' && settings.timeLimit && saveStatus !== 'failed')
      currentSaver()?.flush()
  }

  controller.listen((event) => {
    if (event.type === 'done') respond(event.command, event.before)
    else if (event.type === 'thrown') currentSaver()?.flush()
    else if (event.type === 'switched' && current) {
      current.left = event.before
      currentSaver()!.flush()
      current = undefined
    }
  })

  return (storageKey, storage) => {
    const { phase, settings } = controller.getState()
    const { playerKey, identity, dealKey } = settings
    const [id, place] = [`g2048:${playerKey}${dealKey}`, placeOf(storage)]
    for (const [board, saver] of savers) {
      // A slot that was left and lacks nothing is let go. The flush ends its listening.
      if (board.left && !saver.isBehind() && savers.delete(board)) saver.flush()
      // Writes go to the adapter that their key was last rendered with.
      else if (board.playerKey === playerKey) board.place = place
    }
    if (current || phase !== 'opening') return
    const known = [...savers.keys()].find((board) => board.id === id)
    current = known ?? attach({ id, name: slotName(storageKey!, identity), place, playerKey })
    controller.host.batch(() => open(current!))
  }
}
