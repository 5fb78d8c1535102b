'use client'

import { Board2048 } from '@2048/react'
import type { ReactElement } from 'react'
import { useKeyProps } from '../settings/use-key-props'
import { pathTo } from './paths'
import { useMendedHash } from './use-hash'

export function NotFound(): ReactElement {
  useMendedHash()
  return (
    <div className="page">
      <h1>No such page</h1>
      <p className="lede">
        <a href={pathTo('/')}>Go to your game</a>, or stay for a quick one.
      </p>
      {process.env.NODE_ENV === 'development' && (
        <p>
          Storybook is part of the built site. In development, run <code>npm run storybook</code>.
        </p>
      )}
      <Board2048 size={3} target={256} {...useKeyProps()} />
    </div>
  )
}
