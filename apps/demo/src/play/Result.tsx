import { useGame2048 } from '@2048/react'
import { serialize } from '@2048/react/core'
import type { ReactElement } from 'react'
import { NextDaily } from '../daily/NextDaily'
import { isOwnMode } from '../games/modes'
import { counted } from '../site/format'
import { reviewPath } from '../site/paths'
import styles from './cards.module.css'
import type { Route } from './route'
import { ChallengeButton, ShareButton } from './Sharing'
import { Versus } from './Versus'

/** What the site adds to the card of a game that is over. */
export function Result({ route }: { route: Route }): ReactElement | null {
  const { mode, day, rival } = route
  const { game, best, ranked } = useGame2048()
  if (!game.over) return null
  const isBest = isOwnMode(mode) && ranked && game.score > 0 && game.score >= best

  return (
    <div className={styles.result}>
      {rival ? (
        <Versus mine={game.score} theirs={rival.score} />
      ) : (
        <p>
          <strong>{counted(game.score, 'point')}</strong>
          {isBest && ', your best'}
        </p>
      )}
      <div className="choices">
        <a className="button" href={reviewPath(serialize(game))}>
          Review
        </a>
        {rival ? (
          <ChallengeButton route={route} className="primary" />
        ) : (
          <ShareButton route={route} className={day && 'primary'} />
        )}
      </div>
      {day && <NextDaily day={day} />}
    </div>
  )
}
