import {
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
  type ComponentPropsWithoutRef,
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

/** The ids of what lies on the board, such as the overlay. Whatever has no id is given one. */
function useLayerIds(board: RefObject<HTMLElement | null>, prefix: string): string | undefined {
  const [ids, setIds] = useState<string>()
  const named = useRef(0)
  useEffect(() => {
    const element = board.current!
    function update(): void {
      const layers = [...element.children].filter((child) => !child.matches('[aria-hidden=true]'))
      for (const layer of layers) layer.id ||= `${prefix}${named.current++}`
      setIds(layers.map(({ id }) => id).join(' ') || undefined)
    }
    const observer = new MutationObserver(update)
    observer.observe(element, { childList: true })
    update()
    return () => observer.disconnect()
  }, [board, prefix])
  return ids
}

interface StandInProps extends ComponentPropsWithoutRef<'div'> {
  id: string
  board: RefObject<HTMLElement | null>
}

/**
 * Orca takes an application for a document: it is silent on the way in and out, and keeps the
 * arrows. It does name a toolbar, and hands that the keys. So while the board has focus, it owns this
 * toolbar as its active descendant. It lets go as focus leaves, so that Orca is not left inside an
 * application, and for the same reason the board's own buttons are adopted out of it.
 */
export function OrcaStandIn({ board, ...props }: StandInProps): ReactElement {
  const layerIds = useLayerIds(board, props.id)
  return (
    <>
      <div role="toolbar" {...props} />
      <div aria-owns={layerIds} />
    </>
  )
}
