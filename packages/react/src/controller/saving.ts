import { defaultStorage, type GameStorage } from '../storage/adapter'
import type { Place } from '../storage/slot'
import type { Host } from './host'
import { reduce } from './reduce'
import { createSaver, type Owner, type Saver } from './saver'
import { ownOf } from './session'
import type { State } from './state'

/** The saver of one slot. */
interface Tenancy {
  place: Place
  saver: Saver
  /** The adapter that its key was last rendered with. */
  storage?: GameStorage
  /** Once the props name another slot: the game as it was left, until it is safely written. */
  left?: State
}

/** Saving for one game, through all the slots that its props name in turn. */
export interface Saving {
  /** Leaves the slot of `before`, and opens the one that the props name now. */
  switchSlot(before: State, storage: GameStorage | undefined): void
  /** Takes the adapter of a commit that names the same slot. */
  setStorage(storage: GameStorage | undefined): void
  schedule(): void
  /** Takes in what other tabs wrote, or tries again after a failed read. */
  read(): void
  flush(): void
}

const samePlace = (a: Place, b: Place): boolean => JSON.stringify(a) === JSON.stringify(b)

export function createSaving(game: Omit<Owner, 'storage'>, host: Host): Saving {
  let tenancies: Tenancy[] = []
  let current: Tenancy | undefined

  function moveIn(place: Place): Tenancy {
    const owner: Owner = {
      ...game,
      storage: () => (place.local ? defaultStorage() : tenancy.storage!),
      getState: () => tenancy.left ?? game.getState(),
      dispatch(command) {
        const { left } = tenancy
        if (left) tenancy.left = reduce(left, { ...command, now: left.now }).state
        else game.dispatch(command)
      },
    }
    const tenancy: Tenancy = { place, saver: createSaver(place, owner, host) }
    tenancies.push(tenancy)
    return tenancy
  }

  function setStorage(storage: GameStorage | undefined): void {
    for (const tenancy of tenancies) {
      const isSameKey = tenancy.place.storageKey === current?.place.storageKey
      if (isSameKey && !current!.place.local) tenancy.storage = storage
    }
  }

  function switchSlot(before: State, storage: GameStorage | undefined): void {
    if (current) {
      current.left = reduce(before, { type: 'visibility', visible: false, now: before.now }).state
      current.saver.flush()
    }
    tenancies = tenancies.filter(({ saver }) => saver.isBehind())

    const { place } = game.getState().settings
    current = place && (tenancies.find((old) => samePlace(old.place, place)) ?? moveIn(place))
    if (!current) return
    setStorage(storage)
    const { left } = current
    current.left = undefined
    // The game that could not be written is newer than whatever the slot holds.
    if (left) {
      const save = place!.controlled ? undefined : ownOf(left.session)
      game.dispatch({ type: 'found', save, best: { best: left.best } })
      current.saver.schedule()
    }
    current.saver.read()
  }

  return {
    switchSlot,
    setStorage,
    schedule: () => current?.saver.schedule(),
    read: () => current?.saver.read(),
    flush: () => host.batch(() => tenancies.forEach(({ saver }) => saver.flush())),
  }
}
