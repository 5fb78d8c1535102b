import { Board, Game2048 } from '@2048/react'
import { rewind, serialize, type Game } from '@2048/react/core'
import { useReview } from '@2048/react/solver'
import { useMemo, useRef, type KeyboardEvent, type ReactElement } from 'react'
import { topTileOf } from '../games/entry'
import { CopyButton } from '../site/CopyButton'
import { count, sizeName } from '../site/format'
import { playFromPath } from '../site/paths'
import { MoveMarks } from './MoveMarks'
import styles from './replay.module.css'
import { ReviewPanel } from './ReviewPanel'
import { Transport } from './Transport'
import { usePlayback, type Playback } from './use-playback'

/** Above this, a review at normal effort would keep the visitor waiting. */
const LONG_GAME = 3000

const LABELS = {
  board: 'Replay board',
  readKey: 'Left and Right step, Space plays and pauses, B reads the board.',
}

interface ScreenProps {
  game: Game
  shown: Game
  playback: Playback
}

function Screen({ game, shown, playback }: ScreenProps): ReactElement {
  const { at, seek, toggle } = playback
  const review = useReview({ game, effort: game.moveCount > LONG_GAME ? 'fast' : 'normal' })
  const point = review.turningPoints.find(({ index }) => index === at)
  const board = useRef<HTMLDivElement>(null)

  function handleKey(event: KeyboardEvent): void {
    const keys: Record<string, (() => void) | undefined> = {
      ArrowLeft: () => seek(at - 1),
      ArrowRight: () => seek(at + 1),
      ' ': event.target === board.current ? toggle : undefined,
    }
    const action = keys[event.key]
    const inField = (event.target as Element).matches('input, select')
    if (!action || inField || event.altKey || event.ctrlKey || event.metaKey) return
    event.preventDefault()
    action()
  }

  function choose(index: number): void {
    seek(index)
    board.current!.scrollIntoView({ block: 'nearest' })
  }

  return (
    <div className={styles.viewer} onKeyDown={handleKey}>
      <div className={styles.title}>
        <h1>Replay</h1>
        <p className="note">
          {sizeName(game)}, final score {count(game.score)}, top tile {topTileOf(game)}
        </p>
        <p className={styles.score}>
          <span className="note">Score</span> <strong>{count(shown.score)}</strong>
        </p>
      </div>
      <div className={`square ${styles.board}`}>
        <Board ref={board}>{point && <MoveMarks point={point} />}</Board>
      </div>
      <div className={`stack ${styles.side}`}>
        <Transport playback={playback} moveCount={game.moveCount} />
        <div className={styles.actions}>
          <button
            className="button"
            onClick={() => location.assign(playFromPath(serialize(shown)))}
          >
            Play from here
          </button>
          <CopyButton text={() => location.href}>Copy link</CopyButton>
        </div>
        {game.moveCount > 0 && (
          <ReviewPanel
            review={review}
            moveCount={game.moveCount}
            at={at}
            onSeek={seek}
            onChoose={choose}
          />
        )}
      </div>
    </div>
  )
}

export function Viewer({ game }: { game: Game }): ReactElement {
  const playback = usePlayback(game.moveCount)
  const shown = useMemo(() => rewind(game, playback.at), [game, playback.at])
  return (
    <Game2048 game={shown} readOnly autoFocus labels={LABELS} style={{ maxWidth: 'none' }}>
      <Screen game={game} shown={shown} playback={playback} />
    </Game2048>
  )
}
