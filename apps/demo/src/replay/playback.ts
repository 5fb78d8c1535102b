import { useCallback, useEffect, useState } from 'react'
import { useKeyProps } from '../settings/use-key-props'

export interface Playback {
  /** How many moves have been shown. */
  at: number
  playing: boolean
  /** Moves a second. */
  speed: number
  /** Pauses, and goes to a move. */
  seek(to: number): void
  toggle(): void
  setSpeed(speed: number): void
}

const SHORTEST_TICK_MS = 20

/** It opens on the result, unless `first` says otherwise. */
export function usePlayback(moveCount: number, first: number = moveCount): Playback {
  const [at, setAt] = useState(Math.min(first, moveCount))
  const [wanted, setWanted] = useState(false)
  const [speed, setSpeed] = useState(5)
  const playing = wanted && at < moveCount

  useEffect(() => {
    if (!playing) return
    // Faster than the screen can show, a tick takes several moves.
    const stride = Math.ceil((speed * SHORTEST_TICK_MS) / 1000)
    const tick = (): void => setAt((now) => Math.min(now + stride, moveCount))
    const timer = setInterval(tick, (1000 * stride) / speed)
    return () => clearInterval(timer)
  }, [playing, speed, moveCount])

  const seek = useCallback(
    (to: number) => {
      setWanted(false)
      setAt(Math.max(0, Math.min(to, moveCount)))
    },
    [moveCount],
  )

  function toggle(): void {
    if (at === moveCount) setAt(0)
    setWanted(!playing)
  }

  return { at, playing, speed, seek, toggle, setSpeed }
}

/** Left and Right step, and Space plays: in the replay, or anywhere if keys are page-wide. */
export function useReplayKeys({ at, seek, toggle }: Playback): void {
  const isPageWide = useKeyProps().keyboard === 'global'

  useEffect(() => {
    function handle(event: KeyboardEvent): void {
      const target = event.target as Element
      const keys: Record<string, (() => void) | undefined> = {
        ArrowLeft: () => seek(at - 1),
        ArrowRight: () => seek(at + 1),
        ' ': target.matches('body, main, [data-2048=board]') ? toggle : undefined,
      }
      const action = keys[event.key]
      const isOurs = isPageWide || target.closest('[data-2048=root]')
      const isTaken = target.closest('input, select, dialog') || event.defaultPrevented
      if (!action || !isOurs || isTaken || event.altKey || event.ctrlKey || event.metaKey) return
      event.preventDefault()
      action()
    }
    addEventListener('keydown', handle)
    return () => removeEventListener('keydown', handle)
  })
}
