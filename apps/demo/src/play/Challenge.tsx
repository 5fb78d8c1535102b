// How a challenge stands: on the card of the player's own try, and when a link brings news of it.
import { useState, type ReactElement } from 'react'
import { scoresOf, verdictText, type Attempt } from '../games/challenge'
import { Button } from '../site/Button'
import { Dialog } from '../site/Dialog'
import { Figures } from '../site/Figures'
import { counted } from '../site/format'
import { replayPath } from '../site/paths'
import styles from './cards.module.css'
import { usePlay } from './context'
import { rematchHash } from './rematch'

interface VersusProps {
  sent: Pick<Attempt, 'score' | 'mine'>
  answer: Pick<Attempt, 'score' | 'over' | 'mine'>
}

/** Both scores, the player's first, and the verdict. */
export function Versus({ sent, answer }: VersusProps): ReactElement {
  return (
    <div className={styles.versus}>
      <Figures {...scoresOf(sent, answer)} />
      <p>{verdictText(sent, answer)}</p>
    </div>
  )
}

export function RematchButton({ className }: { className?: string }): ReactElement {
  const { visit, current } = usePlay()
  return (
    <Button className={className} onClick={() => current.goTo(rematchHash(visit.sent!))}>
      Rematch
    </Button>
  )
}

/** What a link says when it is no challenge to the player: an answer, or their own challenge. */
export function ChallengeNews(): ReactElement | null {
  const { opened, day } = usePlay().visit
  const [isRead, setRead] = useState(false)

  if (!opened || isRead) return null
  const { sent, answers } = opened.challenge
  const answer = opened.answer?.mine ? undefined : opened.answer
  if (!answer && !sent.mine) return null

  const title = !sent.mine ? 'A challenge and its answer' : 'Your friend has answered'
  return (
    <Dialog title={answer ? title : 'Your own challenge'} onClose={() => setRead(true)}>
      {!answer && (
        <p>
          You sent <strong>{counted(sent.score, 'point')}</strong>.
          {!answers.length && ' Nobody has answered yet.'}
        </p>
      )}
      {(answer ? [answer] : answers).map((one) => (
        <Versus key={one.code} sent={sent} answer={one} />
      ))}
      {sent.autoplay && <p className="note">Autoplay moved in the game that was sent.</p>}
      <div className="choices">
        <a className="button" href={replayPath((answer ?? sent).code)}>
          {answer ? 'Watch their game' : 'Watch your game'}
        </a>
        {sent.mine && !day ? (
          <RematchButton className="primary" />
        ) : (
          <button className="button primary">{day ? 'Go to the daily' : 'Try it yourself'}</button>
        )}
      </div>
    </Dialog>
  )
}
