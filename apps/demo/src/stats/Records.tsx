import { useMemo, useState, type ReactElement } from 'react'
import { bests as storedBests, type Bests } from '../games/bests'
import { bestsOf } from '../games/counting'
import type { Entry } from '../games/entry'
import { MODES } from '../games/modes'
import { Button } from '../site/Button'
import { Card, focusCard } from '../site/Card'
import { ConfirmDialog } from '../site/Dialog'
import { Figures } from '../site/Figures'
import { count, unbroken } from '../site/format'
import { Segments } from '../site/Segments'
import { Charts } from './Charts'
import { groupsOf, hasGames, helpOf, HELPS, totalsOf, type Group, type Help } from './groups'
import styles from './stats.module.css'

const COUNTED: Record<Help, string> = {
  none: 'unaided games',
  some: 'games with undo or hints',
  autoplay: 'games with autoplay',
}

interface RowProps {
  group: Group
  /** Absent if a game of the library accounts for the Best. */
  onClear?: () => void
}

function Row({ group: { name, best, games }, onClear }: RowProps): ReactElement {
  const { score, wins } = totalsOf(games)
  return (
    <tr>
      <th scope="row">{name.replace(/\d.*/, unbroken)}</th>
      <td>{count(games.length)}</td>
      <td>{count(wins)}</td>
      <td>
        <strong>{games.length ? count(score) : '–'}</strong>
      </td>
      <td>
        {count(best)}
        {onClear && (
          <Button
            className={`link ${styles.clear}`}
            aria-label={`Clear the Best of ${name}`}
            onClick={onClear}
          >
            Clear
          </Button>
        )}
      </td>
    </tr>
  )
}

/** `reached` has the Bests that the library's games account for. */
function RecordTable({ groups, reached }: { groups: Group[]; reached: Bests }): ReactElement {
  const [clearing, setClearing] = useState<Group>()
  const reachedIn = ({ key }: Group): number => reached[key] ?? 0

  function clear(group: Group): void {
    storedBests.set({ ...storedBests.get(), [group.key]: reachedIn(group) })
    focusCard('records')
  }

  return (
    <>
      <div className={styles.scroller} role="group" aria-label="Records by mode" tabIndex={0}>
        <table className={styles.table} aria-label="Records">
          <thead>
            <tr>
              {['Mode', 'Games', 'Wins', 'Record', 'Best'].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {groups.map((group) => (
              <Row
                key={group.key}
                group={group}
                onClear={group.best > reachedIn(group) ? () => setClearing(group) : undefined}
              />
            ))}
          </tbody>
        </table>
      </div>
      {clearing && (
        <ConfirmDialog
          title="Clear this Best?"
          no="Keep it"
          yes="Clear"
          onConfirm={() => clear(clearing)}
          onClose={() => setClearing(undefined)}
        >
          No game of {clearing.name} that is kept here reaches {count(clearing.best)} without
          autoplay. The Best will be {count(reachedIn(clearing))}.
        </ConfirmDialog>
      )}
    </>
  )
}

/** Totals, records and charts, of the games with one degree of help. */
export function Records({ games, bests }: { games: Entry[]; bests: Bests }): ReactElement {
  const [chosen, setChosen] = useState<Help>()
  const helps = (Object.keys(HELPS) as Help[]).filter((help) =>
    games.some((game) => MODES[game.mode].records && helpOf(game) === help),
  )
  const help = chosen ?? helps[0] ?? 'none'
  const offered = new Set<Help>(['none', ...helps, help])
  const groups = useMemo(() => groupsOf(games, bests, help), [games, bests, help])
  const reached = useMemo(() => bestsOf(games), [games])
  const totals = totalsOf(groups.flatMap((group) => group.games))

  return (
    <div className="columns">
      {offered.size > 1 && (
        <Segments
          label="Games to count"
          options={[...offered]}
          value={help}
          textOf={(choice) => HELPS[choice]}
          onChange={setChosen}
        />
      )}
      <Card id="records" title="Records">
        <Figures
          figures={{
            Games: totals.games,
            Wins: totals.wins,
            'Top tile': `${totals.topTile || '–'}`,
          }}
        />
        {groups.length > 0 && (
          <>
            <RecordTable groups={groups} reached={reached} />
            <p className="note">
              Best is the board’s, which allows undo and hints. The rest counts {COUNTED[help]}{' '}
              alone.
            </p>
          </>
        )}
      </Card>
      <Charts groups={groups.filter(hasGames)} />
    </div>
  )
}
