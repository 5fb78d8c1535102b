import { useId, useState, type ReactElement, type ReactNode } from 'react'
import { scoresOf, verdictText, type Attempt, type Challenge } from '../games/challenge'
import { challengeHash, challengeLink, challengeMessage } from '../games/challenge-link'
import { titleOf } from '../games/describe'
import { Button, IconButton } from '../site/Button'
import { Card } from '../site/Card'
import { CopyButton } from '../site/CopyButton'
import { Figures } from '../site/Figures'
import { counted, dateName, unbroken } from '../site/format'
import { pathTo, replayPath } from '../site/paths'
import type { Edits } from './edits'
import styles from './list.module.css'

const PAGE = 5

interface LineProps {
  sent: Attempt
  answer?: Attempt
  /** What the line says of the result. */
  text: string
  children: ReactNode
}

function Line({ sent, answer, text, children }: LineProps): ReactElement {
  return (
    <div className={styles.line}>
      <Figures {...scoresOf(sent, answer)} />
      <p>{text}</p>
      <div className={styles.actions}>{children}</div>
    </div>
  )
}

interface SendProps {
  sent: Challenge['sent']
  answer?: Attempt
  children: string
}

function Send({ sent, answer, children }: SendProps): ReactElement {
  return (
    <CopyButton
      share
      text={() => challengeLink(sent, answer?.code)}
      message={challengeMessage(sent, answer)}
      done="Link copied"
      className="link"
    >
      {children}
    </CopyButton>
  )
}

function ChallengeRow(props: { challenge: Challenge; onDelete(): void }): ReactElement {
  const { challenge, onDelete } = props
  const { sent, answers } = challenge
  const about = useId()
  const own = answers.find(({ mine }) => mine)
  // Until then a friend's game would give the tiles away.
  const hasPlayed = sent.mine || !!own?.over
  const playPath = pathTo(`/#${challengeHash(sent)}`)
  const link = (path: string, name: string): ReactElement => (
    <a className="button link" href={path} aria-describedby={about}>
      {name}
    </a>
  )

  return (
    <li>
      <div className={`heading ${styles.title}`}>
        <p id={about}>
          <strong>{titleOf({ ...challenge, mode: 'challenge' })}</strong>{' '}
          {sent.timed && <span className={styles.mark}>Timed </span>}
          {sent.autoplay && <span className={styles.mark}>Autoplay </span>}
          <span className="note">
            {unbroken(`${sent.mine ? 'Sent' : 'Received'} ${dateName(sent.at)}`)}
          </span>
        </p>
        <IconButton icon="delete" label="Delete" aria-describedby={about} onClick={onDelete} />
      </div>
      {sent.mine && !answers.length && (
        <Line sent={sent} text="No answer yet.">
          <Send sent={sent}>Send it again</Send>
        </Line>
      )}
      {!sent.mine && !own && (
        <Line sent={sent} text="It is your turn.">
          {link(playPath, 'Play')}
        </Line>
      )}
      {answers.map((answer) => (
        <Line
          key={`${answer.mine} ${answer.code}`}
          sent={sent}
          answer={answer}
          text={verdictText(sent, answer)}
        >
          {hasPlayed && link(replayPath((answer.mine ? sent : answer).code), 'Their game')}
          {answer.mine && !answer.over && link(playPath, 'Resume')}
          <Send sent={sent} answer={answer}>
            {answer.mine ? 'Send it back' : 'Share the result'}
          </Send>
        </Line>
      ))}
    </li>
  )
}

export function ChallengeList(props: { challenges: Challenge[]; edits: Edits }): ReactElement {
  const { challenges, edits } = props
  const [length, setLength] = useState(PAGE)
  const total = <span className="note">{counted(challenges.length, 'challenge')}</span>
  return (
    <Card id="challenges" title="Challenges" aside={total}>
      <ol className={styles.challenges}>
        {challenges.slice(0, length).map((challenge) => (
          <ChallengeRow
            key={challenge.id}
            challenge={challenge}
            onDelete={() => edits.removeChallenge(challenge)}
          />
        ))}
      </ol>
      {challenges.length > length && (
        <Button onClick={() => setLength(length * 2)}>Show more</Button>
      )}
    </Card>
  )
}
