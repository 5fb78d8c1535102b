import { useMemo, useState, type ReactElement } from 'react'
import { BOARDS, findBoard } from '../games/boards'
import { boardIdOf, type Entry } from '../games/entry'
import { ALL_MODES, MODES } from '../games/modes'
import { Button } from '../site/Button'
import { Card } from '../site/Card'
import { count, counted } from '../site/format'
import { Select } from '../site/Select'
import type { Edits } from './edits'
import { GameRow } from './GameRow'
import styles from './list.module.css'
import { FILTER_NAMES, listGames, listing, ORDER_NAMES, type Listing } from './listing'

const PAGE = 20

function Menus({ games }: { games: Entry[] }): ReactElement {
  const chosen = listing.use()
  const played = useMemo(() => new Set(games.map(boardIdOf)), [games])
  const boards = BOARDS.map(({ id }) => id).filter((id) => played.has(id))

  const menu = <Field extends keyof Listing>(
    field: Field,
    label: string,
    options: Listing[Field][],
    textOf?: (option: Listing[Field]) => string,
  ): ReactElement => (
    <Select
      {...{ label, options, textOf }}
      isCompact
      value={chosen[field]}
      onChange={(option) => listing.set({ ...chosen, [field]: option })}
    />
  )

  return (
    <div className={styles.menus}>
      {menu('mode', 'Mode', ['all', ...ALL_MODES], (mode) =>
        mode === 'all' ? 'All modes' : MODES[mode].name,
      )}
      {menu('board', 'Board', ['all', ...boards], (id) => findBoard(id)?.name ?? 'All boards')}
      {menu('filter', 'Show', FILTER_NAMES)}
      {menu('order', 'Sort by', ORDER_NAMES)}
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

  const aside = (
    <>
      <span className="note" role="status">
        {listed.length < games.length && `${count(listed.length)} of `}
        {counted(games.length, 'game')}
      </span>
      <Menus games={games} />
    </>
  )

  return (
    <Card id="games" title="Games" className={styles.games} aside={aside}>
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
      {listed.length > length && <Button onClick={() => setLength(length * 2)}>Show more</Button>}
    </Card>
  )
}
