import type { ReactElement } from 'react'
import { pathTo } from './paths'

export function Footer(): ReactElement {
  return (
    <footer id="footer">
      <p>After the original 2048 by Gabriele Cirulli. MIT licence.</p>
      <p>
        Built with <code>@2048/react</code>: <a href={pathTo('/storybook/')}>see the Storybook</a>.
      </p>
    </footer>
  )
}
