// The DOM nodes that a page puts inside the game: the element's children, and `renderTile`'s.
import type { Game2048Props } from '@2048/react'
import {
  useCallback,
  useLayoutEffect,
  useMemo,
  useRef,
  useSyncExternalStore,
  type ReactElement,
} from 'react'

function fillsDefaultSlot(node: Node): boolean {
  if (node.nodeType === Node.TEXT_NODE) return !!node.textContent!.trim()
  return node.nodeType === Node.ELEMENT_NODE && !(node as Element).slot
}

/** Whether the default slot would show anything. An empty one would still take a row. */
export function useHasContent(host: Element): boolean {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const observer = new MutationObserver(onChange)
      const changes = { childList: true, characterData: true, attributeFilter: ['slot'] }
      observer.observe(host, { ...changes, subtree: true })
      return () => observer.disconnect()
    },
    [host],
  )
  return useSyncExternalStore(subscribe, () => [...host.childNodes].some(fillsDefaultSlot))
}

/** Not `instanceof`, which fails for a node of another frame. */
const isNode = (content: unknown): content is Node => !!(content as Node | undefined)?.nodeType

function NodeView({ node }: { node: Node }): ReactElement {
  const holder = useRef<HTMLSpanElement>(null)
  useLayoutEffect(() => {
    // A node that is in use already, by the page or by another tile, must stay where it is.
    holder.current!.replaceChildren(node.parentNode ? node.cloneNode(true) : node)
  }, [node])
  return <span ref={holder} className="node" />
}

type RenderTile = Game2048Props['renderTile']

/** A `renderTile` that shows the DOM nodes which the host's own returns. */
export function useNodeTiles(renderTile: RenderTile): RenderTile {
  return useMemo<RenderTile>(
    () =>
      renderTile &&
      ((tile) => {
        const content = renderTile(tile)
        return isNode(content) ? <NodeView node={content} /> : content
      }),
    [renderTile],
  )
}
