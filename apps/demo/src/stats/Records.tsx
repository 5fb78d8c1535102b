import { useMemo, useState, type ReactElement } from 'react'
import { bests as storedBests, bestsOf, type Bests } from '../games/bests'
import type { Entry } from '../games/entry'
import { MODES } from '../games/modes'
import { Dialog } from '../site/Dialog'
import { count, unbroken } from '../site/format'
import { Charts } from './Charts'
import { groupsOf, hasGames, helpOf, HELPS, totalsOf, type Group, type Help } from './groups'
import styles from './stats.module.css'

const COUNTED: Record<Help, string> = {
  none: 'unaided games',
  some: 'games with undo or hints',
  autoplay: 'games with autoplay',
}

/** A row of large numbers, each under its name. */
export function Figures({ figures }: { figures: Record<string, string> }): ReactElement {
  return (
    <dl className={styles.figures}>
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  )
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
          <button
            className={`button link ${styles.clear}`}
            aria-label={`Clear the Best of ${name}`}
            onClick={onClear}
          >
            Clear
          </button>
        )}
      </td>
    </tr>
  )
}

/** `reached` has the Bests that the library's games account for. */
function RecordTable({ groups, reached }: { groups: Group[]; reached: Bests }): ReactElement {
  const [clearing, setClearing] = useState<Group>()
  const reachedIn = ({ key }: Group): number => reached[key] ?? 0

  function close(group: Group, answer: string): void {
    setClearing(undefined)
    if (answer !== 'clear') return
    storedBests.set({ ...storedBests.get(), [group.key]: reachedIn(group) })
    document.getElementById('records')!.focus()
  }

  return (
    <>
      <div className={styles.scroller} role="group" aria-label="Records by mode" tabIndex={0}>
        <table className={styles.table} aria-labelledby="records">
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
        <Dialog title="Clear this Best?" onClose={(answer) => close(clearing, answer)}>
          <p>
            No game of {clearing.name} that is kept here reaches {count(clearing.best)}. The Best
            will be {count(reachedIn(clearing))}.
          </p>
          <div className="choices">
            <button className="button">Keep it</button>
            <button className="button primary" value="clear">
              Clear
            </button>
          </div>
        </Dialog>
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
    <div className="stack">
      {offered.size > 1 && (
        <div role="group" aria-label="Games to count" className="segments">
          {[...offered].map((choice) => (
            <button key={choice} aria-pressed={choice === help} onClick={() => setChosen(choice)}>
              {HELPS[choice]}
            </button>
          ))}
        </div>
      )}
      <section className="card" aria-labelledby="records">
        <h2 id="records" tabIndex={-1}>
          Records
        </h2>
        <Figures
          figures={{
            Games: count(totals.games),
            Wins: count(totals.wins),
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
      </section>
      <Charts groups={groups.filter(hasGames)} />
    </div>
  )
}
