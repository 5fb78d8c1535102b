import { useEffect } from 'react'
import type { Deal } from '../controller/dealing'

declare const process: { env: { NODE_ENV?: string } }

/** Tells a developer who owns the game that the props which would deal one do nothing. */
export function useIgnoredPropsWarning(deal: Deal): void {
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
