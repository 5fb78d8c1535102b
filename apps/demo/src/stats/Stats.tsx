'use client'

import { useEffect, type ReactElement } from 'react'
import { bests } from '../games/bests'
import { allGames } from '../library/library'
import { useGames } from '../library/use-games'
import { pathTo } from '../site/paths'
import { Dailies } from './Dailies'
import { GameList } from './GameList'
import { Overview } from './Overview'
import styles from './stats.module.css'
import { Transfer } from './Transfer'

function Empty(): ReactElement {
  return (
    <section className={`card ${styles.empty}`}>
      <h2>No games yet</h2>
      <p className="note">
        Every game is kept here from its first move, with your records, charts and daily streak.
      </p>
      <a className="button primary" href={pathTo('/')}>
        Play a game
      </a>
      <a className="button link" href="#transfer">
        Bring games from another device
      </a>
    </section>
  )
}

export function Stats(): ReactElement {
  const { games, failed } = useGames(allGames)
  const scores = bests.use()
  const loaded = !!games

  // The browser looked for the address's section before it was there.
  useEffect(() => {
    if (loaded) document.getElementById(location.hash.slice(1))?.scrollIntoView()
  }, [loaded])

  return (
    <div className="page" aria-busy={!loaded}>
      <h1>Your stats</h1>
      {failed && (
        <p role="alert" className="problem">
          The browser’s storage is blocked or full, so games cannot be kept here. You can still
          play.
        </p>
      )}
      {games && (
        <>
          <div className={styles.columns}>
            {games.length || Object.keys(scores).length ? (
              <Overview games={games} bests={scores} />
            ) : (
              <Empty />
            )}
            <Dailies games={games} />
            <Transfer games={games} />
          </div>
          <GameList games={games} />
        </>
      )}
    </div>
  )
}
