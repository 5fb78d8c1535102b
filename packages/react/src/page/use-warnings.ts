import { useEffect, type RefObject } from 'react'
import type { Deal } from '../controller/dealing'

declare const process: { env: { NODE_ENV?: string } }

/** Tells a developer about a set-up that works, but not as they meant. */
export function useWarnings(deal: Deal, root: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    // Not under test, where stylesheets are seldom loaded.
    if (process.env.NODE_ENV !== 'development' || !root.current?.isConnected) return
    if (getComputedStyle(root.current).getPropertyValue('--_board')) return
    // In an iframe or a shadow root, the game does not wait for a stylesheet that is on its way.
    const page = root.current.getRootNode() as ParentNode
    const links = page.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet]')
    if ([...links].some(({ sheet }) => !sheet)) return
    console.warn("@2048/react: the stylesheet is missing. Add `import '@2048/react/styles.css'`.")
  }, [root])

  const ignored =
    process.env.NODE_ENV !== 'production' &&
    deal.game &&
    [...Object.keys(deal.options), ...(deal.defaultGame ? ['defaultGame'] : [])].join(', ')
  useEffect(() => {
    if (process.env.NODE_ENV === 'production' || !ignored) return
    console.warn(
      `@2048/react: with \`game\`, these props are ignored: ${ignored}. Pass options to createGame() instead.`,
    )
  }, [ignored])
}
