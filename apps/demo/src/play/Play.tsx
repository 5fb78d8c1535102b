'use client'

import { Board, Controls, Game2048, Overlay, Scores } from '@2048/react'
import { useState, type ReactElement } from 'react'
import { PLAY_FROM } from '../site/paths'
import { useHash } from '../site/use-hash'
import { HowToPlay } from './HowToPlay'
import { modeOf, propsOf } from './mode'
import { ModeBar } from './ModeBar'
import { OpenPosition } from './OpenPosition'
import styles from './play.module.css'
import { RecentGames } from './RecentGames'
import { RecordGames } from './RecordGames'
import { ReplayLink } from './Sharing'
import { chosenSize } from './sizes'
import { Tools } from './Tools'
import { useMenuRelease } from './use-menu-release'

export function Play(): ReactElement {
  const hash = useHash()
  const size = chosenSize.use()
  // Fixed when the page opens, so that midnight does not take a game away.
  const [day] = useState(() => new Date().toISOString().slice(0, 10))
  const [problem, setProblem] = useState<string>()
  const menuRelease = useMenuRelease()
  const mode = modeOf(hash ?? '')

  return (
    // The exported HTML cannot know the visitor's choices. It is replaced whole, not rearranged.
    <div key={hash === null ? 'exported' : 'live'} className={styles.play} {...menuRelease}>
      <h1 className="visually-hidden">Play 2048</h1>
      <ModeBar mode={mode} size={size} day={day} />
      <Game2048
        key={mode === 'classic' ? `${size.rows}x${size.columns}` : mode}
        {...(hash === null ? { game: null } : propsOf(mode, size, day))}
        keyboard="global"
        onError={({ message }) => setProblem(message)}
      >
        <div className={styles.status} data-mode={mode}>
          <Scores />
          {mode !== 'daily' && <Controls />}
        </div>
        <div className={`square ${styles.board}`}>
          <Board>
            <Overlay>
              <ReplayLink />
            </Overlay>
          </Board>
        </div>
        <div className={`stack ${styles.tools}`}>
          {hash?.startsWith(PLAY_FROM) && <OpenPosition code={hash.slice(PLAY_FROM.length)} />}
          {problem && (
            <p role="alert" className="problem">
              {problem}
            </p>
          )}
          <Tools mode={mode} />
        </div>
        <RecordGames mode={mode} />
      </Game2048>
      <div className={`stack ${styles.cards}`}>
        <HowToPlay mode={mode} />
        <RecentGames />
      </div>
    </div>
  )
}
