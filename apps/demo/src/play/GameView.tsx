// One visit's board, with all that belongs to it. Its parts take their places in the page's grid.
import {
  Board,
  DirectionPad,
  Game2048,
  Overlay,
  PowerUps,
  useGame2048,
  type GameApi,
  type GameEvent,
} from '@2048/react'
import { startTransition, useEffect, useReducer, useState, type ReactElement } from 'react'
import { MODES } from '../games/modes'
import { settings, showsPad } from '../settings/settings'
import { useKeyProps } from '../settings/use-key-props'
import { useTileSet } from '../settings/use-tile-set'
import { IconButton } from '../site/Button'
import { ENGLISH } from '../site/format'
import { useChunk } from '../site/use-chunk'
import { usePlay } from './context'
import { useBoardFocus } from './focus'
import { ModeNote, Notices } from './Notices'
import styles from './play.module.css'
import { Status } from './Status'
import toolStyles from './tools.module.css'
import { useBest } from './use-best'
import { useAttachment } from './use-current-game'

interface GameViewProps {
  /** Absent until they have been fetched. */
  extras?: typeof import('./extras')
  takesFocus: boolean
}

/** Against a friend, the target tile is not yet a win. */
const RIVAL_LABELS = { won: 'You made it!', wonAndOver: 'Game over' }
const ONE_TRY_LABELS = { ended: 'You finished early.' }

const loadMotion = () => import('./motion')
const loadFeedback = () => import('./feedback')

/** The package's `UndoButton` would bring `asChild`, and its code, into the first download. */
function TurnButton({ action, name }: { action: 'undo' | 'redo'; name: string }): ReactElement {
  const act = useGame2048((state) => state[action])
  const canAct = useGame2048((state) => (action === 'undo' ? state.canUndo : state.canRedo))
  return (
    <IconButton
      icon={action}
      label={name}
      className={toolStyles.turn}
      disabled={!canAct}
      onClick={act}
    />
  )
}

/** The buttons under the board. Those that arrive later have their places kept. */
function Tools({ extras }: Pick<GameViewProps, 'extras'>): ReactElement {
  const { mode, day } = usePlay().visit
  const { solver, oneTry } = MODES[mode]
  return (
    <>
      {showsPad.use() && <DirectionPad />}
      <PowerUps />
      <div className={`actions ${toolStyles.tools}`} data-solver={solver}>
        {!oneTry && <TurnButton action="undo" name="Undo" />}
        {!oneTry && <TurnButton action="redo" name="Redo" />}
        {extras && oneTry && <extras.FinishButton />}
        {extras && day && <extras.PastDaysButton day={day} />}
        {extras && solver && <extras.Hint />}
        {extras && <extras.MoreTools />}
      </div>
    </>
  )
}

interface PartsProps extends GameViewProps {
  api: GameApi | null
  isSaveDamaged: boolean
}

function Parts({ extras, api, takesFocus, isSaveDamaged }: PartsProps): ReactElement {
  const { visit, current } = usePlay()
  const ready = useGame2048((state) => state.ready)
  const { tileSet } = settings.use()
  const needsLadder = tileSet !== 'numbers' || !!visit.props.merge
  useAttachment(current, visit, api)
  useBoardFocus(takesFocus)
  // The library's code comes with the extras.
  useEffect(() => {
    if (ready && extras) void current.catchUp()
  }, [ready, extras, current])

  return (
    <>
      {extras && <extras.SwipeArea className={styles.room} />}
      <Status streak={extras && <extras.Streak />} />
      <div className={styles.ladder} data-needed={needsLadder ? '' : undefined}>
        {ready && extras && <extras.Ladder />}
      </div>
      <div className={`square ${styles.board}`}>
        <Board>
          <Overlay>{extras && <extras.Result />}</Overlay>
        </Board>
      </div>
      <div className={`stack ${styles.tools}`}>
        <Tools extras={extras} />
        <Notices isSaveDamaged={isSaveDamaged} />
      </div>
      <ModeNote />
      {ready && extras && (
        <div className={styles.recent}>
          <extras.RecentBesideBoard mode={visit.mode} />
          <extras.ChallengeNews />
          {api && <extras.MoreInputs api={api} />}
        </div>
      )}
    </>
  )
}

export function GameView(props: GameViewProps): ReactElement {
  const { visit, current } = usePlay()
  // React empties a ref while the game is hidden. The parts need it again as soon as they show.
  const [api, keepApi] = useReducer(
    (kept: GameApi | null, given: GameApi | null) => given ?? kept,
    null,
  )
  const [isSaveDamaged, setSaveDamaged] = useState(false)
  const [hasMoved, setHasMoved] = useState(false)
  const [labels] = useState({
    ...(MODES[visit.mode].oneTry && ONE_TRY_LABELS),
    ...(visit.rival && RIVAL_LABELS),
  })
  const { springy, sound, vibration } = settings.use()
  const motion = useChunk(loadMotion, hasMoved || springy)
  const feedback = useChunk(loadFeedback, sound || vibration)

  function onEvent(event: GameEvent): void {
    current.onEvent(event)
    feedback?.giveFeedback(event)
    // The move's own frame comes first.
    if (event.type === 'move') startTransition(() => setHasMoved(true))
    // Left on New game, a screen reader would keep the arrows from the game that it has dealt.
    if (event.type === 'restart') api?.focus()
  }

  return (
    <Game2048
      {...visit.props}
      {...useKeyProps()}
      tileSet={useTileSet()}
      tiles={springy ? motion?.SPRINGY_TILES : undefined}
      locale={ENGLISH}
      labels={labels}
      best={useBest()}
      saveNotice={false}
      apiRef={keepApi}
      onEvent={onEvent}
      onError={({ code }) => code === 'unreadable-save' && setSaveDamaged(true)}
    >
      <Parts {...props} api={api} isSaveDamaged={isSaveDamaged} />
      {motion && <motion.Celebration />}
    </Game2048>
  )
}
