import { useGame2048 } from '@2048/react'
import { HintButton, useAutoplay } from '@2048/react/solver'
import type { ReactElement } from 'react'
import type { Recorder } from './recorder'
import styles from './tools.module.css'
import { useSolverAllowed } from './use-solver-allowed'

/** The Hint button. While the solver plays, and its own button is out of sight, Stop covers it. */
export function Hint({ recorder }: { recorder: Recorder }): ReactElement | null {
  const { playing, stop } = useAutoplay()
  const available = useGame2048(({ game, paused }) => !game.over && !paused)
  const focus = useGame2048((state) => state.focus)
  if (!useSolverAllowed()) return null

  function handBack(): void {
    stop()
    focus()
  }

  return (
    <div className={styles.hint}>
      <HintButton onClick={() => available && recorder.mark('hints')} />
      {playing && (
        <button className={`button primary ${styles.stop}`} onClick={handBack}>
          Stop
        </button>
      )}
    </div>
  )
}
