import { useEffect, useRef, useState } from 'react'

export interface Playback {
  /** How many turns have been played on the board on show. */
  at: number
  turns: number
  playing: boolean
  /** Turns a second. */
  speed: number
  /** Pauses, and goes to a turn. */
  seek: (to: number) => void
  toggle: () => void
  setSpeed: (speed: number) => void
}

const SHORTEST_TICK_MS = 20

/** Runs a position that someone else owns. It pauses when the owner goes to a turn of its own. */
export function usePlayback(at: number, turns: number, goTo: (at: number) => void): Playback {
  const [speed, setSpeed] = useState(5)
  // While it plays, this is the turn that it last asked for.
  const [asked, setAsked] = useState<number>()
  const [seen, setSeen] = useState(at)
  if (at !== seen) {
    setSeen(at)
    if (at !== asked || at === turns) setAsked(undefined)
  }
  const playing = asked !== undefined && turns > 0

  function playTo(to: number): void {
    setAsked(to)
    if (to !== at) goTo(to)
  }

  // When the speed is more than a screen can show, a tick takes several turns.
  const stride = Math.ceil((speed * SHORTEST_TICK_MS) / 1000)
  const tick = useRef<() => void>(undefined)
  useEffect(() => {
    tick.current = () => playTo(Math.min(at + stride, turns))
  })
  useEffect(() => {
    if (!playing) return
    const timer = setInterval(() => tick.current!(), (1000 * stride) / speed)
    return () => clearInterval(timer)
  }, [playing, stride, speed])

  function seek(to: number): void {
    setAsked(undefined)
    if (to !== at && to >= 0 && to <= turns) goTo(to)
  }

  const toggle = (): void => (playing ? setAsked(undefined) : playTo(at < turns ? at : 0))

  return { at, turns, playing, speed, seek, toggle, setSpeed }
}
