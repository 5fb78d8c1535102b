import { useState, type ReactElement } from 'react'
import { FileButton } from '../site/files'
import { counted } from '../site/format'
import { Icon } from '../site/Icon'
import { pathTo } from '../site/paths'
import { replaceHash } from '../site/use-hash'
import { editPath, keptHash } from './address'
import { Thumbnail } from './FaceList'
import { deleteGame, keepGame, useKeptGames, type KeptGame } from './kept-games'
import { titleOf } from './made-game'
import styles from './make.module.css'

interface YourGamesProps {
  /** The id of the game under edit. */
  current?: string
  onOpenFiles(files: File[]): void
}

/** The games of this browser, and the ways to another. */
export function YourGames({ current, onOpenFiles }: YourGamesProps): ReactElement {
  const { games, loaded } = useKeptGames()
  const [deleted, setDeleted] = useState<KeptGame[]>([])
  const last = deleted.at(-1)

  function remove(kept: KeptGame): void {
    if (kept.id === current) replaceHash('')
    deleteGame(kept.id)
    setDeleted([...deleted, kept])
  }

  function restore({ id, game }: KeptGame): void {
    void keepGame(id, game)
    setDeleted(deleted.slice(0, -1))
  }

  return (
    <section className="row" aria-label="Your games">
      <a className="button" href={pathTo('/make/')}>
        Start anew
      </a>
      <FileButton accept=".html,.htm" onPick={onOpenFiles}>
        Open a file
      </FileButton>
      <div className={styles.games}>
        {loaded && !games.length && <p className="note">What you make is kept in this browser.</p>}
        {games.map((kept) => {
          const { faces } = kept.game
          return (
            <div key={kept.id} className={styles.kept}>
              <a href={editPath(keptHash(kept.id))} aria-current={kept.id === current || undefined}>
                <Thumbnail face={faces.at(-1) ?? { name: '?' }} index={faces.length - 1} />
                <strong dir="auto">{titleOf(kept.game)}</strong>{' '}
                <span className="note">{counted(faces.length, 'tile')}</span>
              </a>
              <button
                type="button"
                className="button quiet"
                aria-label={`Delete ${titleOf(kept.game)}`}
                onClick={() => remove(kept)}
              >
                <Icon name="delete" size={18} />
              </button>
            </div>
          )
        })}
      </div>
      {last && (
        <div key={last.id} className="card toast" role="status">
          {`“${titleOf(last.game)}” is deleted.`}
          <button type="button" className="button primary" autoFocus onClick={() => restore(last)}>
            Undo
          </button>
          <button type="button" className="button" onClick={() => setDeleted([])}>
            Close
          </button>
        </div>
      )}
    </section>
  )
}
