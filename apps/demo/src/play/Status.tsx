import { Best, Clock, MovesLeft, Score, useClock, useGame2048 } from '@2048/react'
import { rewind, type Game } from '@2048/react/core'
import type { ReactElement, ReactNode } from 'react'
import { isOwnMode } from '../games/modes'
import { Box } from './Box'
import styles from './play.module.css'
import type { Route } from './route'

/** The friend's score at the player's move, and at the end their last. */
function Friend({ rival }: { rival: Game }): ReactElement {
  const moves = useGame2048(({ game }) => (game.over ? Infinity : game.moveCount))
  const { score } = moves < rival.moveCount ? rewind(rival, moves) : rival
  return <Box label="Friend">{score}</Box>
}

function Countdown(): ReactElement | null {
  return useClock().left === null ? null : <Clock />
}

/** The boxes above the board. Children are more of them. */
export function Status({ route, children }: { route: Route; children: ReactNode }): ReactElement {
  const { mode, day, rival } = route
  return (
    <div className={styles.status} data-boxes={day ? 3 : undefined}>
      <Score />
      {rival ? <Friend rival={rival} /> : isOwnMode(mode) && <Best />}
      {(mode === 'timed' || mode === 'challenge') && <Countdown />}
      {!isOwnMode(mode) && <MovesLeft />}
      {children}
    </div>
  )
}
