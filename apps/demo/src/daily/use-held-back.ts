import type { Game } from '@2048/react/core'
import { useEffect, useState } from 'react'
import { isHeldBack } from './lock'

/** Whether a game has the tiles of a daily that the player has yet to finish. `undefined` until that is known. */
export function useHeldBack(game: Game | undefined): boolean | undefined {
  const [known, setKnown] = useState<{ game: Game; isHeld: boolean }>()
  useEffect(() => {
    if (game) void isHeldBack(game).then((isHeld) => setKnown({ game, isHeld }))
  }, [game])
  if (!game) return false
  return known?.game === game ? known.isHeld : undefined
}
