import { Activity, useMemo, useState, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { MODES, OWN_MODES } from '../games/modes'
import { useMenus } from '../site/menus'
import { Segments } from '../site/Segments'
import { useChunk } from '../site/use-chunk'
import { hashOf } from './address'
import { PlayContext } from './context'
import { FocusHolder, useFocusSettled } from './focus'
import { GameView } from './GameView'
import styles from './play.module.css'
import { useCurrentGame } from './use-current-game'

/** A page that is never idle waits this long. So does Safari, which cannot tell. */
const LONGEST_WAIT_MS = 400

/** On a slow phone, fetching and running these would hold up the first move. */
async function loadExtras(): Promise<typeof import('./extras')> {
  await new Promise((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_MS)
    // eslint-disable-next-line compat/compat -- Safari has only the timer.
    window.requestIdleCallback?.(resolve)
  })
  return import('./extras')
}

/** The play page: the mode bar, and the game that the address asks for. */
export function Play({ isAddressSettled }: { isAddressSettled: boolean }): ReactElement {
  const current = useCurrentGame(isAddressSettled)
  const state = useStore(current)
  const play = useMemo(() => ({ ...state, current }), [state, current])
  const { number, mode, board, props } = state.visit
  const menu = useMenus().open
  // The clock of a game that is out of the page rests.
  const isPaused = !!menu && !!props.timeLimit
  const extras = useChunk(loadExtras, menu ?? number > 0)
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
      <Segments
        key={number ? 'live' : 'exported'}
        label="Mode"
        className={styles.modes}
        options={OWN_MODES}
        value={mode}
        textOf={(choice) => MODES[choice].name}
        onChange={(choice) =>
          current.goTo(hashOf({ mode: choice, board: board.successor ?? board }))
        }
      />
      <PlayContext value={play}>
        {/* With its key here, the exported board is replaced without being hydrated first. */}
        <Activity key={number} mode={isPaused ? 'hidden' : 'visible'}>
          <GameView extras={extras} takesFocus={takesFocus} />
        </Activity>
        {isPaused && <p className={styles.paused}>Paused</p>}
        {extras && (
          <>
            <extras.Menus />
            <extras.Offline />
            <extras.DoubleTapGuard />
          </>
        )}
      </PlayContext>
    </div>
  )
}
