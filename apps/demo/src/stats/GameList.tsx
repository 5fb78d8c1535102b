import { useMemo, useRef, useState, type ReactElement } from 'react'
import type { Entry } from '../games/entry'
import { MODE_NAMES } from '../games/modes'
import { addGames, deleteGame, starGame } from '../library/library'
import { count, counted } from '../site/format'
import { stored } from '../site/stored'
import { GameRow } from './GameRow'
import styles from './list.module.css'
import { FILTERS, listGames, ORDERS, readListing, type Listing } from './listing'
import { UndoToast } from './UndoToast'

const PAGE = 20

/** For the tab, so that Back from a replay finds the list as it was. */
const listing = stored('site:listing:1', readListing, 'sessionStorage')

const namesOf = (choices: object): [string, string][] =>
  Object.keys(choices).map((name) => [name, name])

const MENUS: [field: keyof Listing, label: string, options: [string, string][]][] = [
  ['mode', 'Mode', [['all', 'All modes'], ...Object.entries(MODE_NAMES)]],
  ['filter', 'Show', namesOf(FILTERS)],
  ['order', 'Sort by', namesOf(ORDERS)],
]

function Menus(): ReactElement {
  const chosen = listing.use()
  return (
    <div className={styles.menus}>
      {MENUS.map(([field, label, options]) => (
        <select
          key={field}
          className="button"
          aria-label={label}
          value={chosen[field]}
          onChange={(event) => listing.set({ ...chosen, [field]: event.target.value })}
        >
          {options.map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      ))}
    </div>
  )
}

export function GameList({ games }: { games: Entry[] }): ReactElement | null {
  const chosen = listing.use()
  const listed = useMemo(() => listGames(games, chosen), [games, chosen])
  const [length, setLength] = useState(PAGE)
  const [deleted, setDeleted] = useState<Entry[]>([])
  const [refused, setRefused] = useState(false)
  const heading = useRef<HTMLHeadingElement>(null)
  if (!games.length && !deleted.length) return null

  function attempt(request: Promise<unknown>): void {
    request.then(
      () => setRefused(false),
      () => setRefused(true),
    )
  }

  async function remove({ id }: Entry): Promise<void> {
    const entry = await deleteGame(id)
    if (entry) setDeleted((earlier) => [...earlier, entry])
  }

  function dismiss(): void {
    setDeleted([])
    heading.current!.focus({ preventScroll: true })
  }

  return (
    <section id="games" className="card" aria-labelledby="all-games">
      <div className={styles.heading}>
        <h2 id="all-games" ref={heading} tabIndex={-1}>
          Games
        </h2>
        <span className="note" role="status">
          {listed.length < games.length && `${count(listed.length)} of `}
          {counted(games.length, 'game')}
        </span>
        <Menus />
      </div>
      {refused && (
        <p role="alert" className="problem">
          The browser’s storage refused that change.
        </p>
      )}
      {listed.length ? (
        <ol className={styles.list}>
          {listed.slice(0, length).map((game) => (
            <GameRow
              key={game.id}
              game={game}
              onStar={() => attempt(starGame(game.id, !game.starred))}
              onDelete={() => attempt(remove(game))}
            />
          ))}
        </ol>
      ) : (
        <p className="note">No game matches.</p>
      )}
      {listed.length > length && (
        <button className="button" onClick={() => setLength(length * 2)}>
          Show more
        </button>
      )}
      {deleted.length > 0 && (
        <UndoToast
          key={deleted.length}
          message={`${counted(deleted.length, 'game')} deleted.`}
          onUndo={() => attempt(addGames(deleted).then(dismiss))}
          onDismiss={dismiss}
        />
      )}
    </section>
  )
}
