import type { ReactElement } from 'react'
import { count, sizeName } from '../site/format'
import { replayPath } from '../site/paths'
import styles from './cards.module.css'
import { recentGames } from './recent'

export function RecentGames(): ReactElement {
  const games = recentGames.use()
  return (
    <section className="card" aria-labelledby="recent">
      <h2 id="recent">Recent games</h2>
      {games.length ? (
        <ol className={styles.recent}>
          {games.map((game) => (
            <li key={game.mode + game.seed}>
              <a href={replayPath(game.code)}>
                <span className={styles.tile} data-won={game.topTile >= 2048}>
                  <span className="visually-hidden">Top tile </span>
                  {game.topTile}
                </span>
                <strong>{count(game.score)} points</strong>
                <span className="note">
                  {game.mode === 'daily' ? 'Daily' : sizeName(game)},{' '}
                  {new Date(game.at).toLocaleDateString('en', { day: 'numeric', month: 'short' })}
                </span>
              </a>
            </li>
          ))}
        </ol>
      ) : (
        <p className="note">A game that you finish or replace is listed here, ready to replay.</p>
      )}
    </section>
  )
}
