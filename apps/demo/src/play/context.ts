import { createContext, use, type Context } from 'react'
import type { CurrentGame, PlayState } from './current-game'

interface Play extends PlayState {
  current: CurrentGame
}

export const PlayContext: Context<Play | undefined> = createContext<Play | undefined>(undefined)

/** The visit that the page is on, for any part of the play page. */
export function usePlay(): Play {
  return use(PlayContext)!
}
