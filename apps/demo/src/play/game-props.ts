import type { Game2048Props } from '@2048/react'
import { dailySeed, kindOf, POWER_UPS, TIMED_SECONDS } from '../games/modes'
import type { Route } from './route'
import type { Size } from './sizes'

const ONE_TRY = { allowUndo: false, allowRestart: false }
const DAILY_LABELS = { ended: 'You finished early.' }

export function gamePropsOf({ mode, day, rival, arrival }: Route, size: Size): Game2048Props {
  switch (mode) {
    case 'classic':
      return { storageKey: mode, size }
    case 'power-ups':
      return { storageKey: mode, size, powerUps: POWER_UPS }
    case 'timed': {
      if (!arrival) return { storageKey: mode, size, timeLimit: TIMED_SECONDS }
      // `resume()` would give it a whole new clock and no rank. It gets a board of its own, with
      // the time that it has left, and the library is its only save.
      const timeLimit = Math.max(1, TIMED_SECONDS - (arrival.entry?.elapsed ?? 0))
      return { defaultGame: arrival.game, timeLimit, allowRestart: false }
    }
    case 'daily':
      return { storageKey: mode, seed: dailySeed(day!), labels: DAILY_LABELS, ...ONE_TRY }
    case 'challenge': {
      const timeLimit = kindOf(rival!).mode === 'timed' ? TIMED_SECONDS : undefined
      return { storageKey: mode, ...rival!.options, timeLimit, ...ONE_TRY }
    }
    case 'position':
      return { storageKey: 'continued', allowRestart: false }
  }
}
