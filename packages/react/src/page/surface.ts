/** Where one game's play surface is in the page. The controller knows no DOM, so it is kept here. */
export interface Surface {
  /** The `Board`'s element, while one is mounted. */
  readonly board: HTMLElement | undefined
  /** Sets `board`, and returns what unsets it. */
  attach(board: HTMLElement, hush: () => void): () => void
  /** Gives the board the keyboard's focus, without scrolling. */
  focus(): void
  /** The same in mid-play, when a screen reader should not give the instructions again. */
  refocus(): void
}

/** `onChange` hears whether there is a board, when one comes or goes. */
export function createSurface(onChange: (hasBoard: boolean) => void): Surface {
  let current: HTMLElement | undefined
  let hushCurrent: (() => void) | undefined
  const focus = (): void => current?.focus({ preventScroll: true })
  return {
    get board() {
      return current
    },
    attach(board, hush) {
      current = board
      hushCurrent = hush
      onChange(true)
      return () => {
        if (current === board) current = undefined
        onChange(!!current)
      }
    },
    focus,
    refocus() {
      hushCurrent?.()
      focus()
    },
  }
}
