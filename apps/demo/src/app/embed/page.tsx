import type { Metadata } from 'next'
import type { ReactElement } from 'react'
import { Configurator } from '../../embed/Configurator'
import { Example } from '../../embed/Example'
import { Controlled } from '../../embed/examples/Controlled'
import { CustomLayout } from '../../embed/examples/CustomLayout'
import { TwoBoards } from '../../embed/examples/TwoBoards'
import { pathTo } from '../../site/paths'

export const metadata: Metadata = { title: 'Embed' }

export default function EmbedPage(): ReactElement {
  return (
    <div className="page" data-plain-board>
      <h1>Put 2048 in your page</h1>
      <p className="lede">
        One component for React 18 and 19, or one script tag for any page. It leaves your keys,
        focus and styles alone. Set it up here, then paste the code or share the address. The{' '}
        <a href={pathTo('/storybook/')}>Storybook</a> has every prop.
      </p>
      <Configurator />
      <Example
        title="Two boards and a text field"
        about="Each game has its own state, and keys go only where the focus is. Click one and play."
        file="TwoBoards.tsx"
      >
        <TwoBoards />
      </Example>
      <Example
        title="Your own layout"
        about="Arrange the parts as you like, and read the game with a hook."
        file="CustomLayout.tsx"
      >
        <CustomLayout />
      </Example>
      <Example
        title="Your own state"
        about="A game is plain data. Keep it in React or Redux, and change it with the engine."
        file="Controlled.tsx"
      >
        <Controlled />
      </Example>
    </div>
  )
}
