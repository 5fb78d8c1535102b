import type { Game2048Props, GameApi, GameEvent } from '@2048/react'

export type { Game2048Props, GameApi, GameEvent }

/** The `<board-2048>` element. */
export interface Board2048Element extends HTMLElement {
  /** Any prop of `Board2048`. It beats the attributes. Assign a new object to change one. */
  props: Game2048Props
  /** The game's state and actions. `null` while the element is off the page or shows a fault. */
  readonly api: GameApi | null
}

declare global {
  interface HTMLElementTagNameMap {
    'board-2048': Board2048Element
  }
  interface GlobalEventHandlersEventMap {
    'game-event': CustomEvent<GameEvent>
  }
}
