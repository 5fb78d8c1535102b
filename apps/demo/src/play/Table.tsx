import { Board, Game2048, Overlay, SwipeArea, type GameApi } from '@2048/react'
import { useRef, useState, type ReactElement } from 'react'
import { bestKey, bests } from '../games/bests'
import { useKeyProps } from '../settings/use-key-props'
import type * as extrasModule from './extras'
import { gamePropsOf } from './game-props'
import { Keeper } from './Keeper'
import { ModeNote } from './ModeNote'
import { Notices } from './Notices'
import styles from './play.module.css'
import type { Size } from './sizes'
import { Status } from './Status'
import { Tools } from './Tools'
import { useRecorder } from './use-recorder'
import type { Visit } from './use-route'

export type Extras = typeof extrasModule

interface TableProps {
  /** Absent while the game to show is not known. */
  visit?: Visit
  size: Size
  extras?: Extras
}

const UNKNOWN: Visit = { mode: 'classic', number: 0 }

/** One board with all that belongs to it. Its parts take their places in the page's grid. */
export function Table({ visit, size, extras }: TableProps): ReactElement {
  const route = visit ?? UNKNOWN
  const { mode, day } = route
  const api = useRef<GameApi>(null)
  const recording = useRecorder(route)
  const [unreadable, setUnreadable] = useState<string>()
  const best = bests.use()[bestKey({ mode, ...(day ? { rows: 4, columns: 4 } : size) })]

  return (
    <Game2048
      {...(visit ? gamePropsOf(visit, size) : { game: null })}
      {...useKeyProps()}
      best={best}
      apiRef={api}
      onEvent={recording.recorder.onEvent}
      onError={({ code, message }) => code === 'unreadable-save' && setUnreadable(message)}
    >
      <SwipeArea className={styles.room} />
      <Status route={route}>{day && extras && <extras.Streak />}</Status>
      <div className={`square ${styles.board}`}>
        <Board>
          <Overlay>{extras && <extras.Result route={route} />}</Overlay>
        </Board>
      </div>
      <div className={`stack ${styles.tools}`}>
        <Tools route={route} recorder={recording.recorder} extras={extras} />
        <Notices visit={route} unreadable={unreadable} libraryFails={recording.failing} />
      </div>
      <ModeNote route={route} />
      {visit && <Keeper route={visit} api={api} recording={recording} extras={extras} />}
      {visit && extras && (
        <div className={styles.recent}>
          <extras.RecentOnBoard mode={mode} />
          {visit.mode === 'challenge' && <extras.Rematch rival={visit.rival!} />}
        </div>
      )}
    </Game2048>
  )
}
