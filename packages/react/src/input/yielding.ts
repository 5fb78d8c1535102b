const FIELDS = 'input,textarea,select,audio,video,[contenteditable]:not([contenteditable=false])'
const ARROW_ROLES =
  /^(application|combobox|grid|listbox|menu.*|radio.*|s(crollbar|earchbox|eparator|lider|pinbutton)|tab|tablist|textbox|toolbar|tree.*)$/
export const DIALOGS = 'dialog,[role=dialog],[role=alertdialog]'

/** `contains`, through shadow roots and slots. */
export function holds(outer: Node, inner: Node | null | undefined): boolean {
  if (!inner || inner === outer) return !!inner
  const above = (inner as Element).assignedSlot ?? inner.parentNode
  return holds(outer, above ?? (inner.nodeType === 11 ? (inner as ShadowRoot).host : null))
}

/** The elements that an event passed through, from its target up to the first that holds `limit`. */
export function pathBelow(event: Event, limit: Element | undefined): Element[] {
  // The composed path sees into shadow roots, where `target` is only their host.
  const path = event.composedPath() as Element[]
  return path.filter((node) => node.nodeType === 1 && !holds(node, limit))
}

/** Whether an element has its own use for arrows and drags. */
export function isWidget(element: Element): boolean {
  return element.matches(`${FIELDS},${DIALOGS}`) || ARROW_ROLES.test(element.getAttribute('role')!)
}

export function isScroller(element: Element): boolean {
  return /auto|scroll/.test(getComputedStyle(element).overflow)
}

/** Whether the key was pressed in something, not around the board, that has its own use for it. */
export function belongsElsewhere(event: Event, board: Element | undefined): boolean {
  const path = pathBelow(event, board)
  // A focused pane scrolls with the arrows.
  return path.some(isWidget) || (!!path[0] && isScroller(path[0]))
}

/** Whether a player can see the board, with no modal in front of it. */
export function isInView(board: Element): boolean {
  const page = board.ownerDocument
  for (const modal of page.querySelectorAll('[aria-modal=true]')) {
    if (!holds(modal, board) && modal.checkVisibility?.({ visibilityProperty: true }) !== false) {
      return false
    }
  }
  const scope = board.getRootNode() as Document
  // Neither a tree that was taken out of the page nor a test DOM has a layout to ask.
  if (!scope.elementsFromPoint) return board.isConnected

  // Hit testing misses what is hidden, clipped by a scroller, or inert behind a modal `<dialog>`.
  const box = board.getBoundingClientRect()
  const within = (from: number, to: number, limit: number, share: number): number =>
    Math.max(from, 0) * (1 - share) + Math.min(to, limit) * share
  return [0.5, 0.1, 0.9].some((share) =>
    scope
      .elementsFromPoint(
        within(box.left, box.right, page.defaultView!.innerWidth, share),
        within(box.top, box.bottom, page.defaultView!.innerHeight, share),
      )
      .includes(board),
  )
}
