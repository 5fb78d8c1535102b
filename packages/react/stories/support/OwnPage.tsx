import { useLayoutEffect, type ReactElement, type ReactNode } from 'react'

const mentionsTheGame = (sheet: CSSStyleSheet): boolean =>
  Array.from(sheet.cssRules).some((rule) => rule.cssText.includes('[data-2048'))

/** Gives its children a page with this CSS, in place of the game's and the stand-in host's. */
export function OwnPage({ css, children }: { css: string; children: ReactNode }): ReactElement {
  useLayoutEffect(() => {
    const others = Array.from(document.styleSheets).filter(mentionsTheGame)
    const own = Object.assign(document.createElement('style'), { textContent: css })
    for (const sheet of others) sheet.disabled = true
    document.head.append(own)
    return () => {
      own.remove()
      for (const sheet of others) sheet.disabled = false
    }
  }, [css])
  return <>{children}</>
}
