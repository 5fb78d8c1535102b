import { useId, type ReactElement } from 'react'
import { titleOf } from '../games/describe'
import type { Aid, Entry } from '../games/entry'
import { counted, dateName, unbroken } from '../site/format'
import { Icon } from '../site/Icon'
import { replayPath, resumePath } from '../site/paths'
import { TopTile } from '../site/TopTile'
import styles from './list.module.css'

const AID_NAMES: Record<Aid, string> = { undo: 'Undo', hints: 'Hints', autoplay: 'Autoplay' }

interface GameRowProps {
  game: Entry
  onStar: () => void
  onDelete: () => void
}

export function GameRow({ game, onStar, onDelete }: GameRowProps): ReactElement {
  const { id, code, score, moves, day, playedAt, accuracy, aids, over, starred } = game
  const about = useId()
  const facts = [
    titleOf(game),
    // A daily goes by its own date, wherever it was played.
    !day && dateName(playedAt),
    counted(moves, 'move'),
    accuracy !== undefined && `${Math.round(accuracy)}% accuracy`,
  ]
  return (
    <li>
      <TopTile value={game.topTile} />
      <div id={about} className={styles.about}>
        <strong>{counted(score, 'point')}</strong>{' '}
        {aids.map((aid) => (
          <span key={aid} className={styles.aid}>
            {AID_NAMES[aid]}{' '}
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
        {!over && (
          <a className="button link" href={resumePath(id)} aria-describedby={about}>
            Resume
          </a>
        )}
        <a className="button link" href={replayPath(code)} aria-describedby={about}>
          Replay
        </a>
        <button
          className={`button quiet ${styles.star}`}
          aria-label="Star"
          title="Star"
          aria-pressed={!!starred}
          aria-describedby={about}
          onClick={onStar}
        >
          <Icon name="star" />
        </button>
        <button
          className="button quiet"
          aria-label="Delete"
          title="Delete"
          aria-describedby={about}
          onClick={onDelete}
        >
          <Icon name="delete" />
        </button>
      </div>
    </li>
  )
}
