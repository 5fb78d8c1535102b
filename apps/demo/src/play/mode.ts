import type { Game2048Props } from '@2048/react'
import { PLAY_FROM } from '../site/paths'
import type { Size } from './sizes'

/** `continued` is a position from a replay or the lab, saved apart from the visitor's own games. */
export type Mode = 'classic' | 'daily' | 'continued'

export function modeOf(hash: string): Mode {
  if (hash === 'continued' || hash.startsWith(PLAY_FROM)) return 'continued'
  return hash === 'daily' ? 'daily' : 'classic'
}

/** `day` is a UTC date, such as 2026-12-25. */
export function propsOf(mode: Mode, size: Size, day: string): Game2048Props {
  if (mode === 'classic') return { storageKey: mode, size }
  if (mode === 'continued') return { storageKey: mode, allowRestart: false }
  return { storageKey: mode, seed: `daily-${day}`, allowUndo: false, allowRestart: false }
}
