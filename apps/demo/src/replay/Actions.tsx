import { serialize, type Game } from '@2048/react/core'
import type { ReactElement } from 'react'
import { CopyButton } from '../site/CopyButton'
import { challengePath, playFromPath } from '../site/paths'
import { addressOf, type View } from './address'
import type { Opened } from './read-link'
import styles from './replay.module.css'

export function Actions({
  game,
  code,
  shown,
  view,
}: Opened & { shown: Game; view: View }): ReactElement {
  return (
    <div className={styles.actions}>
      {game.moveCount > 0 && (
        <a className="button primary" href={challengePath(code)}>
          Beat this score with the same tiles
        </a>
      )}
      <button
        className="button"
        aria-disabled={shown.over}
        onClick={() => !shown.over && location.assign(playFromPath(serialize(shown)))}
      >
        Play from here
      </button>
      <CopyButton text={() => addressOf(view, code)}>Copy link</CopyButton>
    </div>
  )
}
