import type { CSSProperties, ReactElement } from 'react'
import { Icon } from '../components/Button'
import { ACCENT, ON_ACCENT, ROW } from '../inline-styles'
import { useReplayLabels } from './labels'
import type { Playback } from './use-playback'

const SPEEDS = [1, 2, 5, 20, 100, 500]

const SLIDER: CSSProperties = {
  flex: 1,
  width: 0,
  height: 44,
  margin: 0,
  accentColor: ACCENT,
  cursor: 'pointer',
}

const STEP: CSSProperties = { flex: '1 1 0', minWidth: 0, padding: 0 }
const PLAY: CSSProperties = { ...STEP, flexGrow: 1.6, background: ACCENT, color: ON_ACCENT }

interface TransportProps {
  playback: Playback
  /** Where in the game the board is, in words. */
  place: string
}

/** The slider, the speed menu and the buttons. Like a media player's, they are never mirrored. */
export function Transport({ playback, place }: TransportProps): ReactElement {
  const labels = useReplayLabels()
  const { at, turns, playing, speed, seek, toggle, setSpeed } = playback
  const toggleName = playing ? labels.pause : labels.play

  const step = (kind: string, name: string, to: number, path: string): ReactElement => (
    <button
      type="button"
      data-2048={kind}
      aria-label={name}
      title={name}
      aria-disabled={to === at || to < 0 || to > turns || undefined}
      style={STEP}
      onClick={() => seek(to)}
    >
      <Icon path={path} />
    </button>
  )

  return (
    <div data-2048="transport" dir="ltr" style={{ ...ROW, flex: '100%', flexWrap: 'wrap' }}>
      <input
        type="range"
        data-2048="slider"
        aria-label={labels.replaySlider}
        aria-valuetext={place}
        max={turns}
        value={at}
        style={SLIDER}
        onChange={(event) => seek(Number(event.target.value))}
      />
      <select
        data-2048="speed"
        dir="auto"
        aria-label={labels.replaySpeed}
        value={speed}
        style={{ flex: 'none', maxWidth: '45%', fontSize: 13 }}
        onChange={(event) => setSpeed(Number(event.target.value))}
      >
        {SPEEDS.map((choice) => (
          <option key={choice} value={choice}>
            {labels.speedChoice(choice)}
          </option>
        ))}
      </select>
      <div style={{ ...ROW, flex: '100%' }}>
        {step('first-move', labels.firstMove, 0, 'M6 5v14M18 5l-7 7 7 7')}
        {step('previous-move', labels.previousMove, at - 1, 'M15 5l-7 7 7 7')}
        <button
          type="button"
          data-2048="play"
          data-playing={playing ? '' : undefined}
          aria-label={toggleName}
          title={toggleName}
          aria-disabled={!turns || undefined}
          style={turns ? PLAY : STEP}
          onClick={toggle}
        >
          <Icon path={playing ? 'M8 5v14M16 5v14' : 'M7 4l13 8-13 8z'} />
        </button>
        {step('next-move', labels.nextMove, at + 1, 'M9 5l7 7-7 7')}
        {step('last-move', labels.lastMove, turns, 'M18 5v14M6 5l7 7-7 7')}
      </div>
    </div>
  )
}
