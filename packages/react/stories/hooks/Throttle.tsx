import { Board2048 } from '@2048/react'
import { useAutoplay } from '@2048/react/solver'
import '@2048/react/styles.css'

function Throttle() {
  const { playing, speed, start, stop, setSpeed } = useAutoplay({ effort: 'fast', speed: 8 })
  return (
    <>
      <button type="button" onClick={playing ? stop : start}>
        {playing ? 'Pause' : 'Watch'}
      </button>
      <label style={{ flex: 1 }}>
        Moves a second: {speed}
        <input
          type="range"
          min={1}
          max={60}
          value={speed}
          onChange={(event) => setSpeed(event.target.valueAsNumber)}
        />
      </label>
    </>
  )
}

export function WatchedGame() {
  return (
    <Board2048 seed="hooks">
      <Throttle />
    </Board2048>
  )
}
