import type { Direction, Game, GameOptions, Tile } from '@2048/core'
import type { HTMLAttributes, ReactNode, Ref } from 'react'
import type { AllLabels, Locale } from '../labels'
import type { GameStorage } from '../storage/adapter'
import type { TileSet } from '../tile-sets/tile-set'
import type { GameApi } from './api'
import type { ChangeType, GameEvent, PlayError } from './events'

/** What a key can do. */
type KeyCommand = Direction | 'undo' | 'redo' | 'restart' | 'read'

/** The props of `Game2048` and `Board2048`. Any other prop goes to the root `<div>`. */
export interface Game2048Props
  extends GameOptions, Omit<HTMLAttributes<HTMLDivElement>, 'onError' | 'autoFocus'> {
  /** The game, when the host owns it. `null` shows an empty board. */
  game?: Game | null
  /** The first game, when the component owns it. */
  defaultGame?: Game
  /** Seconds on the clock, after which the game is ended. The first move starts it. */
  timeLimit?: number
  /** Called after every change. With `game`, this is the game that the host should show next. */
  onGameChange?: (game: Game, change: { type: ChangeType }) => void
  /** Called when a move makes the target tile. */
  onWin?: (game: Game) => void
  /** Called when a turn or an ending makes the game over, after `onWin` if it does both. */
  onGameOver?: (game: Game) => void
  /** Called for everything that happens, after the callbacks above. */
  onEvent?: (event: GameEvent) => void
  /** Called once for each fault that play survives, such as a save that failed. */
  onError?: (error: PlayError) => void
  /** Turns on saving, under this name. */
  storageKey?: string
  /** Where `storageKey` saves. Default `localStorage`. */
  storage?: GameStorage
  /** A best score that you know of. The higher one is shown, and this one is never saved. */
  best?: number
  /** The hook's value, for code outside the game. Its fields are always current. */
  apiRef?: Ref<GameApi>
  /** Where keys are heard: with focus on the game (the default), anywhere on the page, or not. */
  keyboard?: 'focus' | 'global' | 'off'
  /** For each command, the `KeyboardEvent.code`s that replace its keys. `[]` turns it off. */
  keys?: Partial<Record<KeyCommand, readonly string[]>>
  /** `false` takes undo and redo from the buttons, the keys and the hook. Default `true`. */
  allowUndo?: boolean
  /** `false` takes restart from the buttons, the keys and the hook. Default `true`. */
  allowRestart?: boolean
  /** `false` makes the win final: the card offers a restart, and `keepPlaying` does nothing. */
  allowKeepPlaying?: boolean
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
