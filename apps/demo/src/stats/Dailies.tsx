import { useMemo, type ReactElement } from 'react'
import { Calendar } from '../daily/Calendar'
import { streakOf } from '../daily/streak'
import { useNow } from '../daily/use-now'
import { dayOf } from '../games/days'
import type { Entry } from '../games/entry'
import { count } from '../site/format'
import { Figures } from './Figures'

export function Dailies({ games }: { games: Entry[] }): ReactElement {
  const today = dayOf(useNow())
  const dailies = useMemo(() => games.filter(({ day }) => day), [games])
  const { current, longest } = streakOf(dailies, today)
  const played = new Set(dailies.map(({ day }) => day)).size
  return (
    <section className="card" aria-labelledby="dailies">
      <h2 id="dailies">Daily</h2>
      <Figures
        figures={{ Streak: count(current), Longest: count(longest), Played: count(played) }}
      />
      <Calendar dailies={dailies} today={today} opensOn={today} />
    </section>
  )
}
