import { useState, type CSSProperties, type ReactElement } from 'react'
import { isDecided } from '../games/counting'
import { addDays, dayName, utcDayOf } from '../games/days'
import type { Entry } from '../games/entry'
import { IconButton } from '../site/Button'
import { counted } from '../site/format'
import { dailyPath } from '../site/paths'
import styles from './daily.module.css'
import { countsForStreak } from './streak'

const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday']

const STATES = { counted: 'Finished', late: 'Played later', begun: 'Unfinished' }
type State = keyof typeof STATES

function stateOf(entry: Entry): State {
  if (countsForStreak(entry)) return 'counted'
  return isDecided(entry) ? 'late' : 'begun'
}

const firstOfMonth = (day: string): string => `${day.slice(0, 8)}01`

function addMonths(first: string, months: number): string {
  const date = new Date(first)
  return utcDayOf(date.setUTCMonth(date.getUTCMonth() + months))
}

/** From Monday. */
function weeksOf(first: string): string[][] {
  const monday = addDays(first, -((new Date(first).getUTCDay() + 6) % 7))
  return Array.from({ length: 6 }, (_, week) =>
    WEEKDAYS.map((_, weekday) => addDays(monday, week * 7 + weekday)),
  ).filter((week) => week.some((day) => firstOfMonth(day) === first))
}

interface DayProps {
  day: string
  today: string
  /** The try that counts. */
  entry?: Entry
}

function Day({ day, today, entry }: DayProps): ReactElement {
  const date = Number(day.slice(8))
  if (day > today && !entry) return <span>{date}</span>
  const state = entry && stateOf(entry)
  const about = entry ? `${STATES[state!]}, ${counted(entry.score, 'point')}` : 'Not played'
  return (
    <a
      href={dailyPath(day)}
      title={about}
      aria-label={`${dayName(day)}: ${about}`}
      aria-current={day === today ? 'date' : undefined}
      data-state={state}
    >
      {date}
    </a>
  )
}

interface CalendarProps {
  /** One for each day that was played. */
  dailies: Entry[]
  today: string
  /** A day of the month to show first. */
  opensOn: string
}

/** A month of dailies, each a link to play it or to see how it ended. */
export function Calendar({ dailies, today, opensOn }: CalendarProps): ReactElement {
  const [first, setFirst] = useState(firstOfMonth(opensOn))
  const turn = (months: number): void => setFirst(addMonths(first, months))
  const isLatest = [today, ...dailies.map(({ day }) => day!)].every(
    (day) => firstOfMonth(day) <= first,
  )
  const month = new Date(first).toLocaleDateString('en-US', {
    month: 'long',
    year: 'numeric',
    timeZone: 'UTC',
  })
  const weeks = weeksOf(first)
  const tries = new Map(dailies.map((entry) => [entry.day, entry]))

  return (
    <div className={styles.calendar}>
      <div className="heading">
        <IconButton icon="left" label="Earlier month" onClick={() => turn(-1)} />
        <strong aria-live="polite">{month}</strong>
        <IconButton icon="right" label="Later month" disabled={isLatest} onClick={() => turn(1)} />
      </div>
      <table aria-label={month}>
        <thead>
          <tr>
            {WEEKDAYS.map((name) => (
              <th key={name} scope="col" abbr={name}>
                {name.slice(0, 2)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody style={{ '--weeks': weeks.length } as CSSProperties}>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((day) => (
                <td key={day}>
                  {firstOfMonth(day) === first && (
                    <Day day={day} today={today} entry={tries.get(day)} />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className={styles.legend} aria-hidden>
        {Object.entries(STATES).map(([state, name]) => (
          <span key={state}>
            <i data-state={state} /> {name}
          </span>
        ))}
      </p>
      <p className="note">Any past day can be played, but only today’s adds to your streak.</p>
    </div>
  )
}
