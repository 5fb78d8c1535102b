import { Board2048, useClock } from '@2048/react'
import '@2048/react/styles.css'

const SECONDS = 30

function TimeBar() {
  const { left } = useClock()
  return (
    <label style={{ flex: 1 }}>
      {left} seconds left
      <progress value={left ?? 0} max={SECONDS} style={{ width: '100%' }} />
    </label>
  )
}

export function TimedGame() {
  return (
    <Board2048 timeLimit={SECONDS}>
      <TimeBar />
    </Board2048>
  )
}
