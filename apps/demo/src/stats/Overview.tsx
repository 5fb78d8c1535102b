import { useMemo, useState, type ReactElement } from 'react'
import type { Bests } from '../games/bests'
import type { Entry } from '../games/entry'
import { isOwnMode } from '../games/modes'
import { count } from '../site/format'
import { Charts } from './Charts'
import { Figures } from './Figures'
import { groupsOf, helpOf, HELPS, totalsOf, type Help } from './records'
import { RecordTable } from './RecordTable'

/** Totals, records and charts, of the games with one degree of help. */
export function Overview({ games, bests }: { games: Entry[]; bests: Bests }): ReactElement {
  const [chosen, setChosen] = useState<Help>()
  const helps = (Object.keys(HELPS) as Help[]).filter((help) =>
    games.some((game) => isOwnMode(game.mode) && helpOf(game) === help),
  )
  const help = chosen ?? helps[0] ?? 'none'
  const offered = new Set<Help>(['none', ...helps, help])
  const groups = useMemo(() => groupsOf(games, bests, help), [games, bests, help])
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
        <h2 id="records">Records</h2>
        <Figures
          figures={{
            Games: count(totals.games),
            Wins: count(totals.wins),
            'Top tile': totals.topTile || '–',
          }}
        />
        {groups.length > 0 && <RecordTable groups={groups} help={help} />}
      </section>
      <Charts groups={groups.filter((group) => group.games.length)} />
    </div>
  )
}
