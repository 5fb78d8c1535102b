import { Game2048Error } from '@2048/core'
import { isLocal, type GameStorage } from '../storage/adapter'
import type { Place } from '../storage/slot'
import { identify, slotName } from '../storage/slot-name'
import { checkGame } from './check-game'
import { rulesOf, type Deal } from './dealing'

/** The props that the game's life depends on. */
export interface Rules extends Deal {
  timeLimit?: number
  best?: number
  allowUndo: boolean
  allowRestart: boolean
  allowKeepPlaying: boolean
  readOnly: boolean
}

/** Those props once checked, with what follows from them. */
export interface Settings extends Rules {
  /** Differs when the options do, or who owns the game. */
  dealKey: string
  /** Differs for another player: another `storageKey`, or the same in another kind of storage. */
  playerKey?: string
  /** Absent when nothing is saved. */
  place?: Place
}

export function checkNumber(
  name: string,
  value: number | undefined,
  allowed: string,
  ok: boolean,
): void {
  if (value === undefined || (Number.isFinite(value) && ok)) return
  const shown = typeof value === 'string' ? `"${value}"` : value
  throw new Game2048Error('invalid-option', `${name} must be ${allowed}, but is ${shown}.`)
}

/** Where a bad option or a damaged game is refused. */
export function readSettings(rules: Rules, storage?: GameStorage): Settings {
  const { game, defaultGame, options, storageKey, timeLimit, best } = rules
  checkNumber('timeLimit', timeLimit, 'a number of seconds above 0', timeLimit! > 0)
  checkNumber('best', best, 'a number from 0 up', best! >= 0)
  // A controlled game is new at every move, and is never saved, so it gets the quick check.
  if (game) checkGame('game', game, 'shape')
  else if (defaultGame) checkGame('defaultGame', defaultGame, 'history')

  const identity = identify(game ? rulesOf(game) : options, timeLimit)
  const dealKey = JSON.stringify([game === undefined, game === null, identity])
  if (storageKey === undefined) return { ...rules, dealKey }
  const local = isLocal(storage)
  const place = { storageKey, name: slotName(storageKey, identity), local, controlled: !!game }
  return {
    ...rules,
    dealKey,
    playerKey: JSON.stringify([storageKey, local]),
    place: game === null ? undefined : place,
  }
}
