/** Where one game's play surface is in the page. The controller knows no DOM, so it is kept here. */
export interface Surface {
  /** The `Board`'s element, while one is mounted. */
  readonly board: HTMLElement | undefined
  /** Sets `board`, and returns what unsets it. */
  attach(board: HTMLElement): () => void
  /** Gives the board the keyboard's focus, without scrolling. */
  focus(): void
}

export function createSurface(): Surface {
  let current: HTMLElement | undefined
  return {
    get board() {
      return current
    },
    attach(board) {
      current = board
      return () => {
        if (current === board) current = undefined
      }
    },
    focus: () => current?.focus({ preventScroll: true }),
  }
}
