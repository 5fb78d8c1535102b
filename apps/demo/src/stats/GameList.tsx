import { useMemo, useState, type ReactElement } from 'react'
import { BOARDS } from '../games/boards'
import { boardIdOf, type Entry } from '../games/entry'
import { ALL_MODES, MODES } from '../games/modes'
import { count, counted } from '../site/format'
import { stored } from '../site/stored'
import type { Edits } from './edits'
import { GameRow } from './GameRow'
import styles from './list.module.css'
import { FILTERS, listGames, ORDERS, readListing, type Listing } from './listing'

const PAGE = 20

/** For the tab, so that Back from a replay finds the list as it was. */
const listing = stored('site:listing:1', readListing, 'sessionStorage')

type Choice = [value: string, name: string]

const namesOf = (choices: object): Choice[] => Object.keys(choices).map((name) => [name, name])

function Menus({ games }: { games: Entry[] }): ReactElement {
  const chosen = listing.use()
  const played = useMemo(() => new Set(games.map(boardIdOf)), [games])
  const boards = BOARDS.filter(({ id }) => played.has(id) || id === chosen.board)
  const menus: [field: keyof Listing, label: string, choices: Choice[]][] = [
    [
      'mode',
      'Mode',
      [['all', 'All modes'], ...ALL_MODES.map((mode): Choice => [mode, MODES[mode].name])],
    ],
    [
      'board',
      'Board',
      [['all', 'All boards'], ...boards.map(({ id, name }): Choice => [id, name])],
    ],
    ['filter', 'Show', namesOf(FILTERS)],
    ['order', 'Sort by', namesOf(ORDERS)],
  ]
  return (
    <div className={styles.menus}>
      {menus.map(([field, label, choices]) => (
        <select
          key={field}
          className="button"
          aria-label={label}
          value={chosen[field]}
          onChange={(event) => listing.set({ ...chosen, [field]: event.target.value })}
        >
          {choices.map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      ))}
    </div>
  )
}

interface GameListProps {
  games: Entry[]
  /** The same without the tries that do not count. */
  counting: Entry[]
  edits: Edits
}

export function GameList({ games, counting, edits }: GameListProps): ReactElement {
  const chosen = listing.use()
  const listed = useMemo(() => listGames(games, chosen), [games, chosen])
  const counts = useMemo(() => new Set(counting), [counting])
  const [length, setLength] = useState(PAGE)

  return (
    <section id="games" className="card" aria-labelledby="all-games">
      <div className={styles.heading}>
        <h2 id="all-games" tabIndex={-1}>
          Games
        </h2>
        <span className="note" role="status">
          {listed.length < games.length && `${count(listed.length)} of `}
          {counted(games.length, 'game')}
        </span>
        <Menus games={games} />
      </div>
      {listed.length ? (
        <ol className={styles.list}>
          {listed.slice(0, length).map((game) => (
            <GameRow
              key={game.id}
              game={game}
              isRetry={!counts.has(game)}
              onStar={() => edits.toggleStar(game)}
              onDelete={() => edits.removeGame(game)}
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
    </section>
  )
}
