import { useRef, useState, type ReactElement } from 'react'
import {
  DAYS_KEPT,
  daysLeft,
  deleteGame,
  isDeleted,
  purgeGame,
  restoreGame,
  useKeptGames,
} from '../made/kept-games'
import { titleOf } from '../made/made-game'
import type { KeptGame } from '../made/record'
import { Button, IconButton } from '../site/Button'
import { Dialog } from '../site/Dialog'
import { FileButton } from '../site/files'
import { counted } from '../site/format'
import { Toast } from '../site/Toast'
import { replaceHash } from '../site/use-hash'
import { editPath, keptHash } from './address'
import { editorOf } from './editor'
import styles from './games.module.css'
import { GameThumbnail } from './Thumbnail'

/** An editor that is blank, as deleting leaves it, shows the game again. */
function restore(kept: KeptGame): void {
  restoreGame(kept)
  if (!location.hash) replaceHash(keptHash(kept.id))
}

function DeletedGame({ kept }: { kept: KeptGame }): ReactElement {
  const { id, game } = kept
  const title = titleOf(game)

  async function purge(): Promise<void> {
    if (!confirm(`Delete “${title}” for good? This cannot be undone.`)) return
    await editorOf(game).getState().settled()
    purgeGame(id)
  }

  return (
    <li>
      <div className={styles.summary}>
        <GameThumbnail game={game} />
        <strong dir="auto">{title}</strong>{' '}
        <span className="note">
          {`${counted(game.faces.length, 'tile')}, ${counted(daysLeft(kept), 'day')} left`}
        </span>
      </div>
      <Button aria-label={`Restore ${title}`} onClick={() => restore(kept)}>
        Restore
      </Button>
      <IconButton icon="delete" label={`Delete ${title} for good`} onClick={purge} />
    </li>
  )
}

function DeletedGames({ games, onClose }: { games: KeptGame[]; onClose(): void }): ReactElement {
  return (
    <Dialog title="Deleted games" onClose={onClose}>
      <p className="note" role="status">
        {games.length ? `A deleted game is kept for ${DAYS_KEPT} days.` : 'There are none.'}
      </p>
      <ul className={`stack ${styles.deleted}`}>
        {games.map((kept) => (
          <DeletedGame key={kept.id} kept={kept} />
        ))}
      </ul>
    </Dialog>
  )
}

interface YourGamesProps {
  /** The id of the game under edit. */
  current?: string
  onOpenFiles(files: File[]): void
}

/** The games of this browser, and the ways to another. */
export function YourGames({ current, onOpenFiles }: YourGamesProps): ReactElement {
  const { games: all, status } = useKeptGames()
  const games = all.filter((kept) => !isDeleted(kept))
  const deleted = all.filter(isDeleted).sort((a, b) => b.deletedAt! - a.deletedAt!)
  const [showsDeleted, showDeleted] = useState(false)
  const section = useRef<HTMLElement>(null)
  const [lastId, setLastId] = useState<string>()
  const last = deleted.find(({ id }) => id === lastId)

  function closeDeleted(): void {
    showDeleted(false)
    // Its button goes with the last deleted game, and cannot take the focus back.
    if (!deleted.length) section.current!.querySelector('a')!.focus()
  }

  function remove(id: string): void {
    if (id === current) replaceHash('')
    deleteGame(id)
    setLastId(id)
  }

  return (
    <section ref={section} className="row" aria-label="Your games">
      <a className="button" href={editPath('')}>
        Start anew
      </a>
      <FileButton accept=".html,.htm" onPick={onOpenFiles}>
        Open a file
      </FileButton>
      {deleted.length > 0 && (
        <Button onClick={() => showDeleted(true)}>{`Deleted (${deleted.length})`}</Button>
      )}
      <div className={styles.games}>
        {status === 'read' && !games.length && (
          <p className="note">What you make is kept in this browser.</p>
        )}
        {games.map(({ id, game }) => (
          <div key={id} className={styles.kept}>
            <a
              className={styles.summary}
              href={editPath(keptHash(id))}
              aria-current={id === current || undefined}
            >
              <GameThumbnail game={game} />
              <strong dir="auto">{titleOf(game)}</strong>{' '}
              <span className="note">{counted(game.faces.length, 'tile')}</span>
            </a>
            <IconButton
              icon="delete"
              label={`Delete ${titleOf(game)}`}
              onClick={() => remove(id)}
            />
          </div>
        ))}
      </div>
      {showsDeleted && <DeletedGames games={deleted} onClose={closeDeleted} />}
      {last && (
        <Toast
          key={last.id}
          action={{ name: 'Undo', run: () => restore(last) }}
          autoFocus
          onDismiss={() => setLastId(undefined)}
        >{`“${titleOf(last.game)}” is deleted.`}</Toast>
      )}
    </section>
  )
}
