// The row above the board: the scores, the clock, the streak and the choice of board.
import { Best, Clock, MovesLeft, Score, useGame2048 } from '@2048/react'
import { rewind, type Game } from '@2048/react/core'
import { useState, type ReactElement, type ReactNode } from 'react'
import { BoardPicture } from '../games/BoardPicture'
import { MODES } from '../games/modes'
import type { CurrentGame } from './current-game'
import type { Extras, PartProps } from './GameView'
import styles from './status.module.css'
import { useClockReport } from './use-current-game'

interface StatusProps extends PartProps {
  extras?: Extras
}

/** A figure of the site's own, in a box like the score's. */
function Box({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <dl className={styles.box}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </dl>
  )
}

/** The friend's score at the player's move, and at the end their last. */
function Friend({ rival }: { rival: Game }): ReactElement {
  const moves = useGame2048(({ game }) => (game.over ? Infinity : game.moveCount))
  const { score } = moves < rival.moveCount ? rewind(rival, moves) : rival
  return <Box label="Friend">{score}</Box>
}

function Countdown({ current }: { current: CurrentGame }): ReactElement {
  useClockReport(current)
  return <Clock />
}

function BoardButton({ visit: { board }, current, extras }: StatusProps): ReactElement {
  const [choosing, setChoosing] = useState(false)
  const focus = useGame2048((state) => state.focus)

  function close(): void {
    setChoosing(false)
    focus()
  }

  return (
    <>
      <button
        className={`button ${styles.board}`}
        aria-label={`Board: ${board.name}`}
        aria-haspopup="dialog"
        onClick={() => setChoosing(true)}
      >
        <BoardPicture board={board} />
        {board.name}
      </button>
      {choosing && extras && (
        <extras.BoardMenu chosen={board} onChoose={current.chooseBoard} onClose={close} />
      )}
    </>
  )
}

export function Status(props: StatusProps): ReactElement {
  const { visit, current, extras } = props
  const { records, boards } = MODES[visit.mode]
  return (
    <div className={styles.status}>
      <Score />
      {visit.rival ? <Friend rival={visit.rival} /> : records && <Best />}
      {visit.props.timeLimit && <Countdown current={current} />}
      <MovesLeft />
      {visit.day && <Box label="Streak">{extras && <extras.Streak />}</Box>}
      {boards && <BoardButton {...props} />}
    </div>
  )
}
