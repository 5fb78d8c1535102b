import { Controls, DirectionPad, PowerUps } from '@2048/react'
import type { ReactElement } from 'react'
import { hasSolver } from '../games/modes'
import { showsPad } from '../settings/settings'
import type { Recorder } from './recorder'
import type { Route } from './route'
import type { Extras } from './Table'
import styles from './tools.module.css'
import { goTo } from './use-route'

interface ToolsProps {
  route: Route
  recorder: Recorder
  extras?: Extras
}

/** The buttons under the board. Those that arrive later have their places kept. */
export function Tools({ route, recorder, extras }: ToolsProps): ReactElement {
  const { mode, day, arrival } = route
  const pad = showsPad.use()
  return (
    <>
      {pad && <DirectionPad />}
      <PowerUps />
      <div className={styles.tools} data-mode={mode}>
        <Controls className={styles.controls}>
          {mode === 'timed' && arrival && (
            <button className="button primary" onClick={() => goTo('timed')}>
              Back to Timed
            </button>
          )}
        </Controls>
        {extras && day && <extras.DailyButtons day={day} />}
        {extras && hasSolver(mode) && <extras.Hint recorder={recorder} />}
        {extras && <extras.MoreTools route={route} recorder={recorder} />}
      </div>
    </>
  )
}
