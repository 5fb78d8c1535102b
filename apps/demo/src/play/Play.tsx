import { Activity, useEffect, useMemo, useState, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { MODES, OWN_MODES } from '../games/modes'
import { useMenus } from '../site/menus'
import { useChunk } from '../site/use-chunk'
import { hashOf } from './address'
import { PlayContext } from './context'
import { FocusHolder, useFocusSettled } from './focus'
import { GameView } from './GameView'
import styles from './play.module.css'
import { useCurrentGame } from './use-current-game'

/** A page that is never idle waits this long. So does Safari, which cannot tell. */
const LONGEST_WAIT_MS = 400

const loadExtras = () => import('./extras')

/** Whether the browser has had nothing to do for a moment, since `begun` became true. */
function useIdleSince(begun: boolean): boolean {
  const [idle, setIdle] = useState(false)
  useEffect(() => {
    if (!begun) return
    const arrive = (): void => setIdle(true)
    const timer = setTimeout(arrive, LONGEST_WAIT_MS)
    // eslint-disable-next-line compat/compat -- Safari has only the timer.
    const request = window.requestIdleCallback?.(arrive)
    return () => {
      clearTimeout(timer)
      window.cancelIdleCallback?.(request)
    }
  }, [begun])
  return idle
}

/** The play page: the mode bar, and the game that the address asks for. */
export function Play({ isAddressSettled }: { isAddressSettled: boolean }): ReactElement {
  const current = useCurrentGame(isAddressSettled)
  const state = useStore(current)
  const play = useMemo(() => ({ ...state, current }), [state, current])
  const { number, mode, board, props } = state.visit
  // The clock of a game that is out of the page rests.
  const isPaused = !!useMenus().open && !!props.timeLimit
  // On a slow phone, fetching and running these would hold up the first move.
  const extras = useChunk(loadExtras, useIdleSince(number > 0))
  const takesFocus = useFocusSettled()
  // The board takes focus by itself. Its ring is for those who move focus.
  const [hasTabbed, setHasTabbed] = useState(false)

  return (
    <div
      className={styles.play}
      data-tabbed={hasTabbed ? '' : undefined}
      onKeyUp={({ key }) => key === 'Tab' && setHasTabbed(true)}
    >
      <h1 className="visually-hidden">Play 2048</h1>
      <FocusHolder />
      {/* The exported HTML's bar is replaced, since one that moved would count as a layout shift. */}
      <div
        key={number ? 'live' : 'exported'}
        role="group"
        aria-label="Mode"
        className={`segments ${styles.modes}`}
      >
        {OWN_MODES.map((choice) => (
          <button
            key={choice}
            aria-pressed={choice === mode}
            onClick={() => current.goTo(hashOf({ mode: choice, board: board.successor ?? board }))}
          >
            {MODES[choice].name}
          </button>
        ))}
      </div>
      <PlayContext value={play}>
        <Activity mode={isPaused ? 'hidden' : 'visible'}>
          <GameView key={number} extras={extras} takesFocus={takesFocus} />
        </Activity>
        {isPaused && <p className={styles.paused}>Paused</p>}
        {extras && <extras.Menus />}
      </PlayContext>
    </div>
  )
}
