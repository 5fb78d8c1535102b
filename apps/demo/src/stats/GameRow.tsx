import { useId, type ReactElement } from 'react'
import { isFinal } from '../games/counting'
import { titleOf } from '../games/describe'
import type { Aid, Entry } from '../games/entry'
import { MODES } from '../games/modes'
import { IconButton } from '../site/Button'
import { counted, dateName, unbroken } from '../site/format'
import { replayPath, resumePath } from '../site/paths'
import { TopTile } from '../site/TopTile'
import styles from './list.module.css'

const AID_NAMES: Record<Aid, string> = { undo: 'Undo', hints: 'Hints', autoplay: 'Autoplay' }

interface GameRowProps {
  game: Entry
  /** Whether it is a try at a daily or a challenge that another try keeps from counting. */
  isRetry: boolean
  onStar: () => void
  onDelete: () => void
}

export function GameRow({ game, isRetry, onStar, onDelete }: GameRowProps): ReactElement {
  const { id, code, score, moves, day, playedAt, accuracy, aids, starred } = game
  const about = useId()
  const marks = [...aids.map((aid) => AID_NAMES[aid]), ...(isRetry ? ['Another try counts'] : [])]
  const canResume = !isFinal(game) && !isRetry
  // A replay leads to a review and to side games, which must wait until the one try is over.
  const canReplay = !(canResume && MODES[game.mode].oneTry)
  const facts = [
    titleOf(game),
    // A daily goes by its own date, wherever it was played.
    !day && dateName(playedAt),
    counted(moves, 'move'),
    accuracy !== undefined && `${Math.round(accuracy)}% accuracy`,
  ]
  return (
    <li>
      <TopTile game={game} />
      <div id={about} className={styles.about}>
        <strong>{counted(score, 'point')}</strong>{' '}
        {marks.map((mark) => (
          <span key={mark} className={styles.mark}>
            {mark}{' '}
          </span>
        ))}
        <p className="note">
          {facts
            .filter((fact) => fact !== false)
            .map(unbroken)
            .join('\u00a0· ')}
        </p>
      </div>
      <div className={styles.actions}>
        {canResume && (
          <a className="button link" href={resumePath(id)} aria-describedby={about}>
            Resume
          </a>
        )}
        {canReplay && (
          <a className="button link" href={replayPath(code)} aria-describedby={about}>
            Replay
          </a>
        )}
        <IconButton
          icon="star"
          label="Star"
          className={`quiet ${styles.star}`}
          aria-pressed={!!starred}
          aria-describedby={about}
          onClick={onStar}
        />
        <IconButton icon="delete" label="Delete" aria-describedby={about} onClick={onDelete} />
      </div>
    </li>
  )
}
