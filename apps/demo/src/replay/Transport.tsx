import type { ReactElement } from 'react'
import type { Playback } from './playback'
import styles from './replay.module.css'

const SPEEDS = [1, 2, 5, 20, 100, 500]

function Glyph({ path }: { path: string }): ReactElement {
  return (
    <svg viewBox="0 0 24 24" width="20" height="20" fill="currentColor" aria-hidden>
      <path d={path} />
    </svg>
  )
}

interface TransportProps {
  playback: Playback
  moveCount: number
  /** Where in the game the board is, in words. */
  place: string
}

export function Transport({ playback, moveCount, place }: TransportProps): ReactElement {
  const { at, playing, speed, seek, toggle, setSpeed } = playback

  const jump = (name: string, to: number, path: string): ReactElement => (
    <button
      className="button"
      aria-label={name}
      title={name}
      aria-disabled={to === at || to < 0 || to > moveCount}
      onClick={() => seek(to)}
    >
      <Glyph path={path} />
    </button>
  )

  return (
    <div className="stack">
      <input
        type="range"
        className={styles.scrubber}
        aria-label="Move"
        aria-valuetext={place}
        max={moveCount}
        value={at}
        onChange={(event) => seek(event.target.valueAsNumber)}
      />
      <div className={styles.transport}>
        {jump('First move', 0, 'M5 5h3v14H5zM19 5v14L9 12z')}
        {jump('Previous move', at - 1, 'M15 4l2 2-6 6 6 6-2 2-8-8z')}
        <button className="button" aria-label={playing ? 'Pause' : 'Play'} onClick={toggle}>
          <Glyph path={playing ? 'M6 5h4v14H6zM14 5h4v14h-4z' : 'M7 4l13 8-13 8z'} />
        </button>
        {jump('Next move', at + 1, 'M9 4 7 6l6 6-6 6 2 2 8-8z')}
        {jump('Last move', moveCount, 'M16 5h3v14h-3zM5 5v14l10-7z')}
      </div>
      <div className={styles.between}>
        <span className="note">{place}</span>
        <select
          className="button"
          aria-label="Speed"
          value={speed}
          onChange={(event) => setSpeed(Number(event.target.value))}
        >
          {SPEEDS.map((choice) => (
            <option key={choice} value={choice}>
              {`${choice} a second`}
            </option>
          ))}
        </select>
      </div>
    </div>
  )
}
