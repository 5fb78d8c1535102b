import { useGame2048 } from '@2048/react'
import { serialize, type Game } from '@2048/react/core'
import type { ReactElement } from 'react'
import { NextDaily } from '../daily/DailyParts'
import { MODES } from '../games/modes'
import { counted } from '../site/format'
import { reviewPath } from '../site/paths'
import styles from './cards.module.css'
import { Versus } from './Challenge'
import type { PartProps } from './GameView'
import { ChallengeButton, PictureButton, ShareButton } from './Sharing'

function standingText(game: Game, rival: Game): string {
  const lead = game.score - rival.score
  if (lead > 0) return `You are ${counted(lead, 'point')} ahead of your friend.`
  return `${counted(1 - lead, 'point')} to go to beat your friend.`
}

/** What the site adds to the card of a game that has made its target, and can go on. */
function Won(part: PartProps): ReactElement | null {
  const { day, rival } = part.visit
  const game = useGame2048((state) => state.game)
  if (!day && !rival) return null
  return (
    <div className={styles.result}>
      <p>{rival ? standingText(game, rival) : <strong>{counted(game.score, 'point')}</strong>}</p>
      {day && <ShareButton {...part} />}
    </div>
  )
}

/** What the site adds to the board's card. */
export function Result(part: PartProps): ReactElement {
  const { mode, day, rival } = part.visit
  const { game, best, ranked } = useGame2048()
  if (!game.over) return <Won {...part} />
  const { score, over } = game
  const isBest = MODES[mode].records && ranked && score > 0 && score >= best

  return (
    <div className={styles.result}>
      {rival ? (
        <Versus sent={{ score: rival.score, mine: false }} answer={{ score, over, mine: true }} />
      ) : (
        <p>
          <strong>{counted(score, 'point')}</strong>
          {isBest && ', your best'}
        </p>
      )}
      <div className="choices">
        <a className="button" href={reviewPath(serialize(game))}>
          Review
        </a>
        {rival ? (
          <ChallengeButton {...part} className="primary" />
        ) : (
          <ShareButton {...part} className={day && 'primary'} />
        )}
        <PictureButton {...part} />
      </div>
      {day && <NextDaily day={day} />}
    </div>
  )
}
