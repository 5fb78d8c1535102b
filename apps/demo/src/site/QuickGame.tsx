'use client'

import { Board2048 } from '@2048/react'
import { useEffect, type ReactElement } from 'react'
import { useKeyProps } from '../settings/use-key-props'

/** The game of the 404 page. */
export function QuickGame(): ReactElement {
  // Some chat apps write a link's `#` as `%23`, which makes its code part of the path.
  useEffect(() => {
    const { href, pathname } = location
    if (pathname.includes('%23')) location.replace(href.replace('%23', '#'))
  }, [])
  return <Board2048 size={3} target={256} {...useKeyProps()} />
}
