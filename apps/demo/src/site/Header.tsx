'use client'

import { usePathname } from 'next/navigation'
import type { ReactElement } from 'react'
import styles from './chrome.module.css'
import { pathTo } from './paths'

const PAGES = { '/': 'Play', '/replay/': 'Replay', '/lab/': 'Lab', '/embed/': 'Embed' }

export function Header(): ReactElement {
  const current = usePathname().replace(/(\.html|\/)?$/, '/')
  return (
    <header className={styles.header}>
      <a href={pathTo('/')} className={styles.brand} aria-label="2048">
        <img src={pathTo('/icon.svg')} alt="" width={30} height={30} />
        <span>2048</span>
      </a>
      <nav aria-label="Site">
        {Object.entries(PAGES).map(([path, name]) => (
          <a key={path} href={pathTo(path)} aria-current={path === current ? 'page' : undefined}>
            {name}
          </a>
        ))}
        <a href={pathTo('/storybook/')} className={styles.wideOnly}>
          Storybook
        </a>
      </nav>
    </header>
  )
}
