import { useEffect, type RefObject } from 'react'

declare const process: { env: { NODE_ENV?: string } }

/** Tells a developer that the game has no styles. */
export function useStylesheetWarning(root: RefObject<HTMLElement | null>): void {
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
}
