import { useGame2048 } from '@2048/react'
import type { ReactElement } from 'react'
import { isFinal } from '../games/counting'
import { titleOf } from '../games/describe'
import { hasEnded, type Entry } from '../games/entry'
import { dealOf, type Mode } from '../games/modes'
import { latestGames } from '../library/library'
import { useLibrary } from '../library/use-library'
import { Card } from '../site/Card'
import { counted } from '../site/format'
import { pathTo, replayPath, resumePath } from '../site/paths'
import { TopTile } from '../site/TopTile'
import styles from './cards.module.css'

const MOST_GAMES = 4

const latest = (): Promise<Entry[]> => latestGames(MOST_GAMES + 1)

/** The last few games of the library, if it has any. `except` starts the ids of those to leave out. */
export function RecentGames({ except }: { except?: string }): ReactElement | null {
  const { found: games = [] } = useLibrary(latest)
  const shown = games.filter(({ id }) => !except || !id.startsWith(except)).slice(0, MOST_GAMES)
  if (!shown.length) return null
  return (
    <Card
      title="Recent games"
      className={styles.recentCard}
      aside={<a href={pathTo('/stats/#games')}>All games</a>}
    >
      <ol className={styles.recent}>
        {shown.map((game) => (
          <li key={game.id}>
            <a href={isFinal(game) ? replayPath(game.code) : resumePath(game.id)}>
              <TopTile game={game} />
              <span>
                <strong>{counted(game.score, 'point')}</strong>{' '}
                <span className="note">{titleOf(game)}</span>
              </span>
              <span className="note">{isFinal(game) ? 'Replay' : 'Resume'}</span>
            </a>
          </li>
        ))}
      </ol>
    </Card>
  )
}

/** The recent games, but for one that is being played on the board. */
export function RecentBesideBoard({ mode }: { mode: Mode }): ReactElement {
  const options = useGame2048(({ game }) => (hasEnded(game) ? undefined : game.options))
  return <RecentGames except={options && `${dealOf(options)}:${mode}`} />
}
