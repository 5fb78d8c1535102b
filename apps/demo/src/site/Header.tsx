import type { ReactElement } from 'react'
import { SettingsButton } from '../settings/SettingsButton'
import { focusMainBoard } from '../settings/use-key-props'
import styles from './chrome.module.css'
import { Icon } from './Icon'
import { pathTo } from './paths'

const MAIN = { '/': 'Play', '/stats/': 'Stats' }
const MORE = { '/make/': 'Make', '/replay/': 'Replay', '/solve/': 'Solve' }
const FOR_DEVELOPERS = { '/embed/': 'Embed', '/lab/': 'Lab', '/storybook/': 'Storybook' }

/** `current` is the path of the page on show. */
export function Header({ current }: { current?: string }): ReactElement {
  const links = (pages: Record<string, string>): ReactElement[] =>
    Object.entries(pages).map(([path, name]) => (
      <a key={path} href={pathTo(path)} aria-current={path === current ? 'page' : undefined}>
        {name}
      </a>
    ))

  return (
    <header className={styles.header}>
      {current === '/' && (
        // A link would change the hash, which names the game.
        <button className={`button primary ${styles.skip}`} onClick={focusMainBoard}>
          Skip to the board
        </button>
      )}
      <a href={pathTo('/')} className={styles.brand} aria-label="2048">
        <img src={pathTo('/icon.svg')} alt="" width={30} height={30} />
        <span>2048</span>
      </a>
      <nav aria-label="Site">
        {links(MAIN)}
        <button popoverTarget="more-pages" className={styles.opener}>
          More <Icon name="down" size={14} />
        </button>
        <div id="more-pages" popover="auto" className={styles.more}>
          {links(MORE)}
          <button popoverTarget="developer-pages" className={styles.developers}>
            Developers <Icon name="down" size={14} />
          </button>
          <div
            id="developer-pages"
            popover="auto"
            className={styles.pages}
            role="group"
            aria-labelledby="for-developers"
          >
            <p id="for-developers">For developers</p>
            {links(FOR_DEVELOPERS)}
          </div>
        </div>
      </nav>
      <SettingsButton className={styles.settings} />
    </header>
  )
}
