const FIELDS = 'input,textarea,select,audio,video,[contenteditable]:not([contenteditable=false])'
const ARROW_ROLES =
  /^(application|combobox|grid|listbox|menu.*|radio.*|s(crollbar|earchbox|eparator|lider|pinbutton)|tab|tablist|textbox|toolbar|tree.*)$/
const DIALOGS = 'dialog,[role=dialog],[role=alertdialog]'

/** Whether the key was pressed in something, not around the board, that has its own use for it. */
export function belongsElsewhere(event: Event, board: Element | undefined): boolean {
  // The composed path sees into shadow roots, where `target` is only their host.
  for (const node of event.composedPath() as Element[]) {
    if (node.nodeType !== 1) continue
    if (board && node.contains(board)) return false
    if (node.matches(`${FIELDS},${DIALOGS}`) || ARROW_ROLES.test(node.getAttribute('role')!)) {
      return true
    }
    // A focused pane scrolls with the arrows.
    if (node === event.target && /auto|scroll/.test(getComputedStyle(node).overflow)) return true
  }
  return false
}

/** Whether a player can see the board, with no modal in front of it. */
export function isInView(board: HTMLElement): boolean {
  const page = board.ownerDocument
  for (const modal of page.querySelectorAll('[aria-modal=true]')) {
    if (!modal.contains(board) && modal.checkVisibility?.({ visibilityProperty: true }) !== false) {
      return false
    }
  }
  // A test DOM has no layout to ask.
  if (!page.elementsFromPoint) return true

  // Hit testing misses what is hidden, clipped by a scroller, or inert behind a modal `<dialog>`.
  const box = board.getBoundingClientRect()
  const within = (from: number, to: number, limit: number, share: number): number =>
    Math.max(from, 0) * (1 - share) + Math.min(to, limit) * share
  return [0.5, 0.1, 0.9].some((share) =>
    (board.getRootNode() as Document)
      .elementsFromPoint(
        within(box.left, box.right, page.defaultView!.innerWidth, share),
        within(box.top, box.bottom, page.defaultView!.innerHeight, share),
      )
      .includes(board),
  )
}
