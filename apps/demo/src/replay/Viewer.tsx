import { Board, Game2048 } from '@2048/react'
import { getActions, rewind, serialize, type Game } from '@2048/react/core'
import { useEffect, useId, useMemo, useRef, useState, type ReactElement } from 'react'
import { isHeldBack } from '../daily/lock'
import { describeGame } from '../games/describe'
import { useKeyProps } from '../settings/use-key-props'
import { CopyButton } from '../site/CopyButton'
import { count } from '../site/format'
import { challengePath, playFromPath } from '../site/paths'
import { addressOf, readView, useViewInAddress, type View } from './address'
import { MoveMarks, PickedTiles } from './Marks'
import { usePlayback, useReplayKeys, type Playback } from './playback'
import type { Opened } from './read-link'
import styles from './replay.module.css'
import { ReviewPanel, useSiteReview } from './Review'
import { Transport } from './Transport'
import { allowanceOf, placeOf, resultOf } from './words'

interface ActionsProps extends Opened {
  shown: Game
  view: View
  locked: boolean
}

function Actions({ game, code, shown, view, locked }: ActionsProps): ReactElement {
  const canPlayOn = !shown.over && !locked
  return (
    <div className={styles.actions}>
      {game.moveCount > 0 && (
        <a className="button primary" href={challengePath(code)}>
          Beat this score with the same tiles
        </a>
      )}
      <button
        className="button"
        aria-disabled={!canPlayOn}
        onClick={() => canPlayOn && location.assign(playFromPath(serialize(shown)))}
      >
        Play from here
      </button>
      <CopyButton text={() => addressOf(view, code)}>Copy link</CopyButton>
    </div>
  )
}

interface ScreenProps extends Opened {
  /** The view that the address asked for. */
  asked: View
  shown: Game
  playback: Playback
  /** Whether the game has the tiles of a daily that the player has yet to finish. */
  locked: boolean
}

function Screen({ game, code, asked, shown, playback, locked }: ScreenProps): ReactElement {
  const { at, seek } = playback
  const wantsReview = asked.review && !locked && game.moveCount > 0
  const review = useSiteReview({ game, code }, wantsReview)
  const board = useRef<HTMLDivElement>(null)
  const keysId = useId()

  const next = useMemo(() => getActions(game), [game])[at]
  const point = review.turningPoints.find(({ index }) => index === at)
  const allowance = allowanceOf(shown)
  const view = {
    at: next && at,
    review: review.status === 'idle' ? wantsReview : review.status !== 'stopped' || !!review.error,
  }
  useViewInAddress(view)
  useReplayKeys(playback)

  function show(index: number): void {
    seek(index)
    board.current!.scrollIntoView({ block: 'nearest' })
  }

  return (
    <div className={styles.viewer}>
      <div className={styles.title}>
        <h1>
          <span className="visually-hidden">Replay: </span>
          <span>{describeGame(game)}</span>
        </h1>
        <p className="note">{resultOf(game)}</p>
        <p className={styles.score}>
          <span className="note">Score</span> <strong>{count(shown.score)}</strong>
        </p>
      </div>
      <div className={styles.board}>
        <div className="square">
          <Board ref={board} aria-label="Replay board" aria-describedby={keysId}>
            {point && <MoveMarks point={point} />}
            {next && next.type !== 'move' && <PickedTiles game={shown} action={next} />}
          </Board>
        </div>
        <p id={keysId} hidden>
          Left and Right step, Space plays and pauses, B reads the board.
        </p>
      </div>
      <div className={`stack ${styles.side}`}>
        <Transport
          playback={playback}
          moveCount={game.moveCount}
          place={placeOf(shown, game.moveCount, next)}
        />
        {allowance && <p className="note">{allowance}</p>}
        <Actions game={game} code={code} shown={shown} view={view} locked={locked} />
        {game.moveCount > 0 && (
          <ReviewPanel
            review={review}
            locked={locked}
            inView={asked.at === undefined || !wantsReview}
            at={at}
            onSeek={show}
          />
        )}
      </div>
    </div>
  )
}

export function Viewer({ game, code }: Opened): ReactElement | null {
  const [locked, setLocked] = useState<boolean>()
  useEffect(() => void isHeldBack(game).then(setLocked), [game])
  const [asked] = useState(readView)
  const playback = usePlayback(game.moveCount, asked.at)
  const shown = useMemo(() => rewind(game, playback.at), [game, playback.at])
  const keyProps = useKeyProps()
  if (locked === undefined) return null
  return (
    <Game2048
      game={shown}
      {...keyProps}
      keyboard="focus"
      readOnly
      autoFocus
      style={{ maxWidth: 'none' }}
    >
      <Screen
        game={game}
        code={code}
        asked={asked}
        shown={shown}
        playback={playback}
        locked={locked}
      />
    </Game2048>
  )
}
