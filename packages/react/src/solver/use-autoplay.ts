import type { Effort } from '@2048/core/solver'
import { useCallback, useEffect } from 'react'
import { useStore } from 'zustand'
import { useSolver } from './use-solver'

/** The options of `useAutoplay`. */
export interface AutoplayOptions {
  /** How hard the solver searches. Default `'normal'`. */
  effort?: Effort
  /** Moves a second, until `setSpeed` changes it. `Infinity` is flat out. Default 3. */
  speed?: number
}

/** What `useAutoplay` returns. All the hooks and parts of one game share one autoplayer. */
export interface Autoplay {
  /** Whether the solver is playing. It stops when the game ends or anyone else changes it. */
  playing: boolean
  /** Moves a second. */
  speed: number
  /** Why play stopped, if the solver gave no answer. `start` tries again. */
  error?: Error
  /** Lets the solver play. From its first move on, the game cannot set the best score. */
  start: () => void
  /** Hands the game back. */
  stop: () => void
  /** Changes the moves a second, also in play. */
  setSpeed: (speed: number) => void
}

/** Lets the solver play the game on show. */
export function useAutoplay({ effort, speed }: AutoplayOptions = {}): Autoplay {
  const { autoplayer, joinAutoplay } = useSolver('useAutoplay')
  const state = useStore(autoplayer)

  useEffect(() => joinAutoplay(), [joinAutoplay])
  useEffect(() => {
    if (speed !== undefined) autoplayer.setSpeed(speed)
  }, [autoplayer, speed])
  const start = useCallback(() => autoplayer.start(effort), [autoplayer, effort])

  return { ...state, start, stop: autoplayer.stop, setSpeed: autoplayer.setSpeed }
}
