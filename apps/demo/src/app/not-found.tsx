import type { Metadata } from 'next'
import type { ReactElement } from 'react'
import { MendAddress } from '../replay/MendAddress'
import { pathTo } from '../site/paths'
import { QuickGame } from '../site/QuickGame'

export const metadata: Metadata = { title: 'Page not found' }

export default function NotFound(): ReactElement {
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
      <QuickGame />
      <MendAddress />
    </div>
  )
}
