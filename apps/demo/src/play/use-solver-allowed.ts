import { useGame2048 } from '@2048/react'
import { createGame } from '@2048/react/core'
import { useMemo } from 'react'
import { isLiveDaily } from '../games/saves'

/** False for a side game with the tiles of a daily that has been begun since, and is not over. */
export function useSolverAllowed(): boolean {
  const options = useGame2048((state) => state.game.options)
  return useMemo(() => !isLiveDaily(createGame(options)), [options])
}
