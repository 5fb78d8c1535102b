import type { Game2048Props } from '@2048/react'
import type { PowerRule } from '@2048/react/core'
import { optionsOf } from '../made/board-rules'
import { storageKeyOf } from '../made/made-game'
import { DEFAULTS, withRule, type Embedded, type Settings } from './settings'

const PASSED_AS_THEY_ARE = [
  'target',
  'fourChance',
  'seed',
  'moveLimit',
  'timeLimit',
  'keyboard',
  'allowUndo',
  'allowRestart',
  'readOnly',
] as const

const KEYS = {
  arrows: { up: ['ArrowUp'], down: ['ArrowDown'], left: ['ArrowLeft'], right: ['ArrowRight'] },
  hjkl: {
    up: ['ArrowUp', 'KeyK'],
    down: ['ArrowDown', 'KeyJ'],
    left: ['ArrowLeft', 'KeyH'],
    right: ['ArrowRight', 'KeyL'],
  },
}

function powerUpsOf({ swap, remove, earnedBy }: Settings): Game2048Props['powerUps'] {
  const rule = (count: number): PowerRule =>
    earnedBy ? { start: count, earnedBy, max: count } : count
  return { ...(swap > 0 && { swap: rule(swap) }), ...(remove > 0 && { remove: rule(remove) }) }
}

/** The props that are data and differ from the defaults, for the live board and the code alike. */
export function propsOf(settings: Embedded): Game2048Props {
  const { merge, swap, remove, theme, height, keys, newGame, save, tileSet, made } = settings
  const usual = withRule(DEFAULTS, merge)
  const changed = PASSED_AS_THEY_ARE.filter((name) => settings[name] !== usual[name])
  return {
    ...optionsOf(settings),
    ...Object.fromEntries(changed.map((name) => [name, settings[name]])),
    ...(swap + remove > 0 && { powerUps: powerUpsOf(settings) }),
    ...((theme === 'light' || theme === 'dark') && { theme }),
    ...(height > 0 && { fit: 'contain' }),
    ...(save && { storageKey: made ? storageKeyOf(made) : 'my-game' }),
    ...(made && { allowKeepPlaying: false }),
    ...(keys !== 'wasd' && { keys: KEYS[keys] }),
    ...(newGame && { labels: { newGame } }),
    ...(tileSet && { tileSet }),
  }
}

export type PartName =
  'Clock' | 'MovesLeft' | 'PowerUps' | 'HintButton' | 'DirectionPad' | 'TileLadder' | 'ShareButton'

/** The parts below the board, in their order. */
export function partsOf(settings: Settings): PartName[] {
  const wanted: [PartName, unknown][] = [
    ['Clock', settings.timeLimit],
    ['MovesLeft', settings.moveLimit],
    ['PowerUps', settings.swap + settings.remove],
    ['HintButton', settings.hint],
    ['DirectionPad', settings.pad],
    ['TileLadder', settings.ladder],
    ['ShareButton', settings.share],
  ]
  return wanted.filter(([, isWanted]) => isWanted).map(([name]) => name)
}
