import { toGrid, type Game } from '@2048/core'
import { gradeMove, type Effort } from '@2048/core/solver'
import { useEffect, useId, useRef, useState, type CSSProperties, type ReactElement } from 'react'
import { Board } from '../components/Board'
import { DirectionPad } from '../components/DirectionPad'
import { Game2048 } from '../components/Game2048'
import { searchOptions } from './client'
import { ACCENT, ON_ACCENT, SMALL_BUTTON, ROW, STACK, TINT } from '../inline-styles'
import { Modal } from './Modal'
import { reasonFor, type Mistake } from './reasons'
import { useSolver } from './use-solver'

const LAYOUT = {
  display: 'flex',
  flexWrap: 'wrap',
  maxWidth: 'none',
  '--g2048-size': '100%',
  '--g2048-surface': TINT,
} as CSSProperties

/** Two of these stand side by side in a low, wide dialog. */
const COLUMN: CSSProperties = { ...STACK, flex: '1 1 220px', alignContent: 'space-between' }

interface Attempt {
  review?: Mistake
  /** The game after the move, if that was about as good as the solver's. */
  solved?: Game
  error?: Error
}

/** Has the solver judge a move on `before`. The setter takes the game that the move leads to. */
function useAttempt(before: Game, effort?: Effort): [Attempt, (after: Game) => void] {
  const { client } = useSolver('Findings')
  const [after, setAfter] = useState<Game>()
  const [judged, setJudged] = useState<Attempt & { after: Game }>()

  useEffect(() => {
    if (!after) return
    const work = new AbortController()
    const played = after.lastMove!.direction
    const slides = [{ grid: toGrid(before), played }]
    client.ask({ slides, ...searchOptions(before, effort) }, work.signal).then(
      ([verdict]) => {
        const review = { played, ...verdict! }
        const isGood = ['best', 'good'].includes(gradeMove(review))
        setJudged({ after, review, solved: isGood ? after : undefined })
      },
      (error: Error) => setJudged({ after, error }),
    )
    return () => work.abort()
  }, [client, before, after, effort])

  return [judged && judged.after === after ? judged : {}, setAfter]
}

interface PracticeProps {
  /** The board of the mistake. */
  before: Game
  mistake: Mistake
  effort?: Effort
  onNext?: () => void
  onClose: () => void
}

/** A game of its own, which saves nothing and tells the host nothing. Only a good move is played. */
function Puzzle({ before, mistake, effort, onNext, onClose }: PracticeProps): ReactElement {
  const { labels, keys, renderTile, tileSet } = useSolver('Findings')
  const [{ review, solved, error }, attempt] = useAttempt(before, effort)
  const onward = useRef<HTMLButtonElement>(null)
  const verdictId = useId()
  useEffect(() => onward.current?.focus(), [solved])

  const task = labels.findBetter(before.moveCount + 1, mistake.played)
  let verdict = error && labels.solverFailed
  if (review) {
    // A good move is explained by what the mistake does and it does not.
    const { text } = reasonFor(
      before,
      solved ? { ...mistake, best: review.played } : review,
      labels,
    )
    verdict = `${labels[solved ? 'goodTry' : 'badTry'](review.played)} ${text}`
  }

  return (
    <Game2048
      game={solved ?? before}
      onGameChange={attempt}
      readOnly={!!solved}
      allowUndo={false}
      allowRestart={false}
      autoFocus
      labels={labels}
      keys={keys}
      renderTile={renderTile}
      tileSet={tileSet}
      style={LAYOUT}
    >
      <div style={{ ...ROW, width: '100%' }}>
        <strong style={{ flex: 1 }}>{task}</strong>
        <button type="button" data-2048="close" style={SMALL_BUTTON} onClick={onClose}>
          {labels.close}
        </button>
      </div>
      <div style={COLUMN}>
        <Board aria-label={task} />
      </div>
      <div style={COLUMN}>
        <div id={verdictId} data-2048="verdict" role="status" style={{ minHeight: '4.2em' }}>
          {verdict}
        </div>
        {solved ? (
          <button
            ref={onward}
            type="button"
            data-2048="next-mistake"
            aria-describedby={verdictId}
            style={{ background: ACCENT, color: ON_ACCENT }}
            onClick={onNext ?? onClose}
          >
            {onNext ? labels.nextMistake : labels.close}
          </button>
        ) : (
          <DirectionPad style={ROW} />
        )}
      </div>
    </Game2048>
  )
}

/** A second try at a turning point. */
export function Practice(props: PracticeProps): ReactElement {
  const { labels } = useSolver('Findings')
  return (
    <Modal label={labels.retry} onClose={props.onClose}>
      <Puzzle key={props.before.moveCount} {...props} />
    </Modal>
  )
}
