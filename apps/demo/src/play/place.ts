// What the play page remembers of where the player was.
import type { GameStorage } from '@2048/react'
import * as v from 'valibot'
import { releasedPlace } from '../migrations/place'
import { stored, type Stored } from '../site/stored'

const Text = v.optional(v.string())

const tabPlace = stored('site:place:1', Text, undefined, 'sessionStorage')
const anyPlace = stored('site:place:1', Text, undefined)

/** The address of the mode and board that this tab was last on, or in a new tab, any tab. */
export function lastPlace(): string {
  return tabPlace.get() ?? anyPlace.get() ?? releasedPlace()
}

export function rememberPlace(hash: string): void {
  tabPlace.set(hash)
  anyPlace.set(hash)
}

/** The code of the position that this tab's side game began at. */
export const sideGameStart: Stored<string | undefined> = stored(
  'site:side-game:1',
  Text,
  undefined,
  'sessionStorage',
)

/** Where a side game is saved, so that each tab has its own. Merely naming the area may throw. */
export const tabSaves: GameStorage = {
  getItem: (key) => sessionStorage.getItem(key),
  setItem: (key, text) => sessionStorage.setItem(key, text),
}
