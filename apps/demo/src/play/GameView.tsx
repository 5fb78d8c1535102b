// One visit's board, with all that belongs to it. Its parts take their places in the page's grid.
import {
  Board,
  Controls,
  DirectionPad,
  Game2048,
  Overlay,
  PowerUps,
  SwipeArea,
  useGame2048,
  type GameApi,
  type GameEvent,
} from '@2048/react'
import { useEffect, useRef, useState, type ReactElement, type RefObject } from 'react'
import { bestKey, bests } from '../games/bests'
import { USUAL_BOARD } from '../games/boards'
import { MODES } from '../games/modes'
import { showsPad } from '../settings/settings'
import { useKeyProps } from '../settings/use-key-props'
import { useTileSet } from '../settings/use-tile-set'
import type { CurrentGame, PlayState, Visit } from './current-game'
import type * as extrasModule from './extras'
import { useBoardFocus } from './focus'
import { ModeNote, Notices } from './Notices'
import styles from './play.module.css'
import { Status } from './Status'
import toolStyles from './tools.module.css'
import { useAttachment } from './use-current-game'

/** What the parts of the page are given. */
export interface PartProps {
  visit: Visit
  current: CurrentGame
}

export type Extras = typeof extrasModule

interface GameViewProps extends PlayState, PartProps {
  /** Absent until they have been fetched. */
  extras?: Extras
  takesFocus: boolean
}

/** Against a friend, the target tile is not yet a win. */
const RIVAL_LABELS = { won: 'You made it!', wonAndOver: 'Game over' }
const DAILY_LABELS = { ended: 'You finished early.' }

/** The buttons under the board. Those that arrive later have their places kept. */
function Tools({ extras, ...part }: PartProps & { extras?: Extras }): ReactElement {
  const { mode, day } = part.visit
  const { solver, oneTry } = MODES[mode]
  return (
    <>
      {showsPad.use() && <DirectionPad />}
      <PowerUps />
      <div className={toolStyles.tools} data-beside={day ? 'daily' : solver ? 'hint' : 'nothing'}>
        {!oneTry && <Controls className={toolStyles.controls} />}
        {extras && day && <extras.DailyButtons day={day} />}
        {extras && solver && <extras.Hint {...part} />}
        {extras && <extras.MoreTools {...part} />}
      </div>
    </>
  )
}

interface PartsProps extends GameViewProps {
  api: RefObject<GameApi | null>
  isSaveDamaged: boolean
}

function Parts(props: PartsProps): ReactElement {
  const { visit, current, extras, api, takesFocus, libraryFails, isSaveDamaged } = props
  const part = { visit, current }
  const ready = useGame2048((state) => state.ready)
  useAttachment(current, visit, api)
  useBoardFocus(takesFocus)
  // The library's code comes with the extras.
  useEffect(() => {
    if (ready && extras) void current.catchUp()
  }, [ready, extras, current])

  return (
    <>
      <SwipeArea className={styles.room} />
      <Status {...part} extras={extras} />
      <div className={`square ${styles.board}`}>
        <Board>
          <Overlay>{extras && <extras.Result {...part} />}</Overlay>
        </Board>
      </div>
      <div className={`stack ${styles.tools}`}>
        <Tools {...part} extras={extras} />
        <Notices {...part} libraryFails={libraryFails} isSaveDamaged={isSaveDamaged} />
      </div>
      <ModeNote visit={visit} />
      {ready && extras && (
        <div className={styles.recent}>
          <extras.RecentBesideBoard mode={visit.mode} />
          <extras.ChallengeNews visit={visit} />
        </div>
      )}
    </>
  )
}

export function GameView(props: GameViewProps): ReactElement {
  const { visit, current } = props
  const { mode, board, day, rival } = visit
  const api = useRef<GameApi>(null)
  const [isSaveDamaged, setSaveDamaged] = useState(false)
  const best = bests.use()[bestKey(mode, (MODES[mode].boards ? board : USUAL_BOARD).id)]
  const [labels] = useState({ ...(day && DAILY_LABELS), ...(rival && RIVAL_LABELS) })

  function onEvent(event: GameEvent): void {
    current.onEvent(event)
    // Left on New game, a screen reader would keep the arrows from the game that it has dealt.
    if (event.type === 'restart') api.current!.focus()
  }

  return (
    <Game2048
      {...visit.props}
      {...useKeyProps()}
      tileSet={useTileSet()}
      labels={labels}
      best={best}
      apiRef={api}
      onEvent={onEvent}
      onError={({ code }) => code === 'unreadable-save' && setSaveDamaged(true)}
    >
      <Parts {...props} api={api} isSaveDamaged={isSaveDamaged} />
    </Game2048>
  )
}
