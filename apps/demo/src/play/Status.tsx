// The row above the board: the scores, the clock, the streak, the choice of board and New game.
import { Clock, Controls, MovesLeft, Score, useGame2048 } from '@2048/react'
import { rewind, type Game } from '@2048/react/core'
import type { ReactElement, ReactNode } from 'react'
import { BoardPicture } from '../games/BoardPicture'
import { hasEnded } from '../games/entry'
import { MODES } from '../games/modes'
import { count } from '../site/format'
import { showMenu } from '../site/menus'
import { onceLoaded } from '../site/use-chunk'
import { usePlay } from './context'
import styles from './status.module.css'
import { useBest } from './use-best'
import { useClockReport } from './use-current-game'

interface BoxProps {
  label: string
  /** The figure's `data-2048`. */
  part: string
  children: ReactNode
}

/** A figure of the site's own, in the package's box. */
function Box({ label, part, children }: BoxProps): ReactElement {
  const digits = typeof children === 'string' ? children.length : undefined
  return (
    <dl data-2048="stat">
      <dt data-2048="label">{label}</dt>
      <dd data-2048="figure">
        <div data-2048={part} data-digits={digits}>
          {children}
        </div>
      </dd>
    </dl>
  )
}

function Best(): ReactElement {
  const stored = useBest()
  const best = useGame2048(({ game, ranked }) => Math.max(stored, ranked ? game.score : 0))
  return (
    <Box label="Best" part="best">
      {count(best)}
    </Box>
  )
}

/** The friend's score at the player's move, and at the end their last. */
function Friend({ rival }: { rival: Game }): ReactElement {
  const moves = useGame2048(({ game }) => (hasEnded(game) ? Infinity : game.moveCount))
  const { score } = moves < rival.moveCount ? rewind(rival, moves) : rival
  return (
    <Box label="Friend" part="friend">
      {count(score)}
    </Box>
  )
}

function Countdown(): ReactElement {
  useClockReport(usePlay().current)
  return <Clock />
}

/** `streak` is absent until its code has arrived. */
export function Status({ streak }: { streak?: ReactElement }): ReactElement {
  const { mode, board, day, rival, props } = usePlay().visit
  const { records, boards } = MODES[mode]
  return (
    <div className={styles.status}>
      <Score />
      {rival ? <Friend rival={rival.game} /> : records && <Best />}
      {rival && (
        <Box label="To beat" part="to-beat">
          {count(rival.game.score)}
        </Box>
      )}
      {props.timeLimit && <Countdown />}
      <MovesLeft />
      {day && (
        <Box label="Streak" part="streak">
          {streak}
        </Box>
      )}
      {boards && (
        <>
          <button
            className={`button ${styles.board}`}
            aria-label={`Board: ${board.name}`}
            aria-haspopup="dialog"
            onClick={() => onceLoaded(import('./extras'), () => showMenu('boards'))}
          >
            <BoardPicture board={board} />
            {board.name}
          </button>
          <Controls className={styles.restart} />
        </>
      )}
    </div>
  )
}
