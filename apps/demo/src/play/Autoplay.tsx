import { useGame2048 } from '@2048/react'
import { AutoplayButton, AutoplaySpeed, useAutoplay } from '@2048/react/solver'
import { useState, type MouseEvent, type ReactElement } from 'react'
import { isOwnMode, type Mode } from '../games/modes'
import { Dialog } from '../site/Dialog'
import type { Recorder } from './recorder'
import styles from './tools.module.css'
import { useSolverAllowed } from './use-solver-allowed'

interface AutoplayProps {
  mode: Mode
  recorder: Recorder
}

/** Autoplay, which first asks if the game has a rank to lose. */
export function Autoplay({ mode, recorder }: AutoplayProps): ReactElement | null {
  const { playing, start } = useAutoplay()
  const over = useGame2048((state) => state.game.over)
  const ranked = useGame2048((state) => state.ranked)
  const focus = useGame2048((state) => state.focus)
  const [asking, setAsking] = useState(false)
  if (!useSolverAllowed()) return null

  function press(event: MouseEvent): void {
    if (playing || over) return
    if (!isOwnMode(mode)) recorder.mark('autoplay')
    else if (ranked) {
      event.preventDefault()
      setAsking(true)
    }
  }

  function close(answer: string): void {
    setAsking(false)
    focus()
    if (answer === 'start') start()
  }

  return (
    <div className={styles.autoplay}>
      <AutoplayButton onClick={press} />
      <AutoplaySpeed className="button" />
      {asking && (
        <Dialog title="Let the solver play?" onClose={close}>
          <p>Once the solver has moved, this game will not count for your Best or your records.</p>
          <div className="choices">
            <button className="button">Cancel</button>
            <button className="button primary" value="start">
              Start autoplay
            </button>
          </div>
        </Dialog>
      )}
    </div>
  )
}
