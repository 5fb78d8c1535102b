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
    <div className="page">
      <h1>Put 2048 in your React app</h1>
      <p className="lede">
        One component for React 18 and 19 that leaves your page’s keys, focus and styles alone. Set
        it up here and paste the code. The <a href={pathTo('/storybook/')}>Storybook</a> has every
        prop.
      </p>
      <Configurator />
      <p className="note">
        It is not on the npm registry yet. To install it, run{' '}
        <code>npm pack -w packages/react</code> in a clone of the repository, then{' '}
        <code>npm install</code> with the path of that tarball in your app.
      </p>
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
