// Orca takes an application for a document: it is silent on the way in and out, and keeps the
// arrows. It does name a toolbar, and hands that the keys. So where Orca may run, the board holds an
// empty toolbar as its active descendant, and `LayersOutside` shows it to Orca beside the board.
import {
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactElement,
  type RefObject,
} from 'react'

const subscribe = () => (): void => {}

/**
 * Linux and BSD desktops say "X11", under Wayland too. So do ChromeOS and Android tablets, which
 * have readers of their own. A tablet gives itself away by its pointer.
 */
const isUnixDesktop = (): boolean =>
  /X11; (?!CrOS)/.test(navigator.userAgent) && !matchMedia('(pointer: coarse)').matches

/** Whether the screen reader, if there is one, is Orca. `false` until the page has hydrated. */
export function useOrcaPlatform(): boolean {
  return useSyncExternalStore(subscribe, isUnixDesktop, () => false)
}

interface LayersProps {
  board: RefObject<HTMLElement | null>
  /** The toolbar's id. Layers that have none are named after it. */
  standIn: string
}

/** Takes the board's children, such as the toolbar and the overlay, out of its application. */
export function LayersOutside({ board, standIn }: LayersProps): ReactElement {
  // From the first render, since Orca remembers where a board that takes the focus at once was.
  const [ids, setIds] = useState<string | undefined>(standIn)
  const named = useRef(0)
  useEffect(() => {
    const element = board.current!
    function update(): void {
      const layers = [...element.children].filter((child) => !child.matches('[aria-hidden=true]'))
      for (const layer of layers) layer.id ||= `${standIn}${named.current++}`
      setIds(layers.map(({ id }) => id).join(' ') || undefined)
    }
    const observer = new MutationObserver(update)
    observer.observe(element, { childList: true })
    update()
    return () => observer.disconnect()
  }, [board, standIn])
  return <div aria-owns={ids} />
}
