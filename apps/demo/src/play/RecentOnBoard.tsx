import { useGame2048 } from '@2048/react'
import { createGame } from '@2048/react/core'
import type { ReactElement } from 'react'
import type { Mode } from '../games/modes'
import { idOnBoard } from '../games/position'
import { RecentGames } from './RecentGames'

/** The recent games, but for one that is being played on the board. */
export function RecentOnBoard({ mode }: { mode: Mode }): ReactElement {
  const options = useGame2048(({ game }) => (game.over ? undefined : game.options))
  return <RecentGames except={options && idOnBoard(createGame(options), mode)} />
}
