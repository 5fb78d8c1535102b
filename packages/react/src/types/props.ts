import type { Direction, Tile } from '@2048/core'
import type { HTMLAttributes, ReactNode } from 'react'
import type { AllLabels, Locale } from '../labels'
import type { GameStorage } from '../storage/adapter'
import type { TileSet } from '../tile-sets/tile-set'
import type { GameProviderProps } from './provider-props'

/** What a key can do. */
type KeyCommand = Direction | 'undo' | 'redo' | 'restart' | 'read'

/** The props of `Game2048` and `Board2048`. Any other prop goes to the root `<div>`. */
export interface Game2048Props
  extends
    Omit<GameProviderProps, 'saving'>,
    Omit<HTMLAttributes<HTMLDivElement>, 'onError' | 'autoFocus'> {
  /** Turns on saving, under this name. */
  storageKey?: string
  /** Where `storageKey` saves. Default `localStorage`. */
  storage?: GameStorage
  /** `false` leaves out the notice of other copies and failed saves, for a host that shows its own. */
  saveNotice?: boolean
  /** Where keys are heard: with focus on the game (the default), anywhere on the page, or not. */
  keyboard?: 'focus' | 'global' | 'off'
  /** For each command, the `KeyboardEvent.code`s that replace its keys. `[]` turns it off. */
  keys?: Partial<Record<KeyCommand, readonly string[]>>
  /** Blocks the built-in keys, swipes and buttons. The hook's actions still work. */
  readOnly?: boolean
  /** Focuses the board when it mounts. */
  autoFocus?: boolean
  /** `'auto'`, the default, follows the `color-scheme` that the host's page sets. */
  theme?: 'light' | 'dark' | 'auto'
  /** `'contain'` fits the whole game in a parent of any set width and height. Default `'width'`. */
  fit?: 'width' | 'contain'
  /** The language, such as an export of `@2048/react/locales`. Default English. */
  locale?: Locale
  /** Replaces any of the visible and spoken strings, the locale's too. */
  labels?: Partial<AllLabels>
  /** Pictures, words or emoji in place of the numbers, from the lowest tile up. */
  tileSet?: TileSet
  /** Draws the content of a tile, in place of its number or its face. */
  renderTile?: (tile: Tile) => ReactNode
  /** Replaces the layer of tiles, and nothing else. Build yours from `useTiles` and `TileView`. */
  tiles?: ReactNode
}
