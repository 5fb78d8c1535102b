import { Game2048Error } from '@2048/core'
import { checkGame } from '@2048/core/internal'
import { dealOf } from './controlled'
import { identify, type Deal } from './dealing'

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
  /** The options and the time limit, in one spelling. */
  identity: unknown[]
  /** Differs when they do, or who owns the game. */
  dealKey: string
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
export function readSettings(props: Rules): Settings {
  const { owner, ...rules } = { ...props, ...dealOf(props) }
  const { defaultGame, options, timeLimit, best } = rules
  checkNumber('timeLimit', timeLimit, 'a number of seconds above 0', timeLimit! > 0)
  checkNumber('best', best, 'a number from 0 up', best! >= 0)
  if (defaultGame) checkGame('defaultGame', defaultGame, 'history')
  const identity = identify(options, timeLimit)
  return { ...rules, identity, dealKey: JSON.stringify([owner, identity]) }
}
