'use client'

import { Board2048 } from '@2048/react'
import type { ReactElement } from 'react'
import { useKeyProps } from '../settings/use-key-props'

/** The game of the 404 page. */
export function QuickGame(): ReactElement {
  return <Board2048 size={3} target={256} {...useKeyProps()} />
}
