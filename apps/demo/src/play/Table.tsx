import { Board, Game2048, Overlay, SwipeArea, type GameApi, type GameEvent } from '@2048/react'
import { useRef, useState, type ReactElement } from 'react'
import { bestKey, bests } from '../games/bests'
import { useKeyProps } from '../settings/use-key-props'
import type * as extrasModule from './extras'
import { FocusTaker } from './FocusTaker'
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
  /** Whether the board may take focus yet. */
  takesFocus: boolean
}

const UNKNOWN: Visit = { mode: 'classic', number: 0 }

/** One board with all that belongs to it. Its parts take their places in the page's grid. */
export function Table({ visit, size, extras, takesFocus }: TableProps): ReactElement {
  const route = visit ?? UNKNOWN
  const { mode, day } = route
  const api = useRef<GameApi>(null)
  const recording = useRecorder(route)
  const [unreadable, setUnreadable] = useState<string>()
  const best = bests.use()[bestKey(mode, day ? '4x4' : `${size.rows}x${size.columns}`)]

  function onEvent(event: GameEvent): void {
    recording.recorder.onEvent(event)
    // Left on New game, a screen reader would keep the arrows from the game that it has dealt.
    if (event.type === 'restart') api.current!.focus()
  }

  return (
    <Game2048
      {...(visit ? gamePropsOf(visit, size) : { game: null })}
      {...useKeyProps()}
      best={best}
      apiRef={api}
      onEvent={onEvent}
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
      {visit && takesFocus && <FocusTaker />}
      {visit && extras && (
        <div className={styles.recent}>
          <extras.RecentOnBoard mode={mode} />
          {visit.mode === 'challenge' && <extras.Rematch rival={visit.rival!} />}
        </div>
      )}
    </Game2048>
  )
}
