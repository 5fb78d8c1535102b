import type { Game2048Props, GameApi, GameEvent } from '@2048/react'
import type { Contest2048Props } from '@2048/react/contest'
import type { GameOptions, Tile } from '@2048/react/core'
import type { ReactNode } from 'react'

export type { Game2048Props, GameApi, GameEvent }

/** The props of `Board2048`, where `renderTile` may return a DOM node too. */
interface ElementProps extends Omit<Game2048Props, 'renderTile'> {
  renderTile?: (tile: Tile) => ReactNode | Node
}

/** The value of each attribute, under the name of its property. */
interface AttributeValues extends Pick<
  Game2048Props,
  | keyof GameOptions
  | 'timeLimit'
  | 'storageKey'
  | 'saveNotice'
  | 'best'
  | 'keyboard'
  | 'theme'
  | 'fit'
  | 'allowUndo'
  | 'allowRestart'
  | 'allowKeepPlaying'
  | 'readOnly'
  | 'autoFocus'
  | 'tileSet'
> {
  /** A language's tag, such as `de`. Its script, `board-2048.de.js`, must be on the page. */
  locale?: string
  /** Shows what merges into what, below the board. */
  ladder?: boolean
  /** Shows a button that shares a picture of the game, under the page's title. */
  share?: boolean
}

/** Each reflects its attribute, and takes the attribute's text too. `null` removes the attribute. */
type BoardProperties = {
  -readonly [Name in keyof AttributeValues]?: AttributeValues[Name] | string | null
}

/** The `<board-2048>` element. It is open: later releases may add members. */
export interface Board2048Element extends HTMLElement, BoardProperties {
  /** Any prop of `Board2048`. It beats the attributes. Assign a new object to change one. */
  get props(): Game2048Props
  set props(props: ElementProps)
  /** The game's state and actions. `null` while the element is off the page or shows a fault. */
  readonly api: GameApi | null
  /** The code of the game on show, which `deserialize` opens. `null` while there is none. */
  readonly code: string | null
}

/** The `<contest-2048>` element, which `contest-2048.js` defines. It is open: later releases may add members. */
export interface Contest2048Element
  extends
    HTMLElement,
    Pick<Board2048Element, 'keyboard' | 'theme' | 'locale' | 'tileSet' | 'api' | 'code'> {
  /** Where the contest's handler is mounted, such as `/api/2048`. */
  url?: string | null
  /** Any prop of `Contest2048`. It beats the attributes. Assign a new object to change one. */
  props: Partial<Contest2048Props>
}

declare global {
  interface HTMLElementTagNameMap {
    'board-2048': Board2048Element
    'contest-2048': Contest2048Element
  }
  interface GlobalEventHandlersEventMap {
    'game-event': CustomEvent<GameEvent>
  }
}
