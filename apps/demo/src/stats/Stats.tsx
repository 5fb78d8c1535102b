'use client'

import { useEffect, useMemo, type ReactElement } from 'react'
import { Calendar } from '../daily/Calendar'
import { streakOf } from '../daily/streak'
import { useNow } from '../daily/use-now'
import { bests } from '../games/bests'
import type { Challenge } from '../games/challenge'
import { isListed, withoutRetries } from '../games/counting'
import { dayOf } from '../games/days'
import type { Entry } from '../games/entry'
import { allChallenges } from '../library/challenges'
import { announceChange } from '../library/database'
import { isEmpty } from '../library/file'
import { allGames } from '../library/library'
import { isPersisted } from '../library/persist'
import { useLibrary } from '../library/use-library'
import { Button } from '../site/Button'
import { Card } from '../site/Card'
import { Figures } from '../site/Figures'
import { Message } from '../site/Message'
import { pathTo } from '../site/paths'
import { ChallengeList } from './ChallengeList'
import { useEdits } from './edits'
import { GameList } from './GameList'
import { Records } from './Records'
import styles from './stats.module.css'
import { Transfer } from './Transfer'

interface Library {
  games: Entry[]
  challenges: Challenge[]
  persisted: boolean
}

async function readLibrary(): Promise<Library> {
  const [games, challenges, persisted] = await Promise.all([
    allGames(),
    allChallenges(),
    isPersisted(),
  ])
  return { games, challenges, persisted }
}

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

function Dailies({ games }: { games: Entry[] }): ReactElement {
  const today = dayOf(useNow())
  const dailies = useMemo(() => games.filter(({ day }) => day), [games])
  const { current, longest } = streakOf(dailies, today)
  return (
    <Card title="Daily">
      <Figures figures={{ Streak: current, Longest: longest, Played: dailies.length }} />
      <Calendar dailies={dailies} today={today} opensOn={today} />
    </Card>
  )
}

function Sections({ games, challenges, persisted }: Library): ReactElement {
  const contents = { games, challenges, bests: bests.use() }
  const tries = useMemo(() => withoutRetries(games), [games])
  const counting = useMemo(() => tries.filter(isListed), [tries])
  const listed = useMemo(() => games.filter(isListed), [games])
  const edits = useEdits()

  // The browser looked for the address's section before it was there.
  useEffect(() => void document.getElementById(location.hash.slice(1))?.scrollIntoView(), [])

  return (
    <>
      <div className={`columns ${styles.columns}`}>
        {isEmpty(contents) ? <Empty /> : <Records games={counting} bests={contents.bests} />}
        <Dailies games={tries} />
        <Transfer contents={contents} persisted={persisted} />
      </div>
      {challenges.length > 0 && <ChallengeList challenges={challenges} edits={edits} />}
      {listed.length > 0 && <GameList games={listed} counting={counting} edits={edits} />}
      {edits.notices}
    </>
  )
}

const NO_STORAGE =
  'The browser’s storage is blocked or full, or does not answer, so games cannot be kept here for now. You can still play. If this site is open in another tab, close that one.'

export function Stats(): ReactElement {
  const { found, failed } = useLibrary(readLibrary)
  return (
    <div className="page" aria-busy={!found && !failed}>
      <h1 tabIndex={-1}>Your stats</h1>
      {failed && (
        <Message lines={[NO_STORAGE]}>
          <Button onClick={announceChange}>Try again</Button>
        </Message>
      )}
      {found && <Sections {...found} />}
    </div>
  )
}
