import { useGame2048 } from '@2048/react'
import type { Game } from '@2048/react/core'
import { useEffect, useRef } from 'react'
import type { Mode } from './mode'
import { remember } from './recent'

/** Adds a game to the recent ones when it ends, or when another takes its place. */
export function RecordGames({ mode }: { mode: Mode }): null {
  const game = useGame2048((state) => state.game)
  const previous = useRef<Game>(undefined)

  useEffect(() => {
    const before = previous.current
    previous.current = game
    if (!before || before === game) return
    if (before.options.seed === game.options.seed) {
      if (game.over) remember(game, mode)
    } else if (before.moveCount && !before.over) remember(before, mode)
  }, [game, mode])

  return null
}
