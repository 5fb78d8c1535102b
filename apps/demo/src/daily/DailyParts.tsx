// What the daily adds to the play page: the streak, the calendar and the result to share.
import type { Game } from '@2048/react/core'
import { useState, type ReactElement } from 'react'
import { dayOf, timeUntilTomorrow } from '../games/days'
import type { Entry } from '../games/entry'
import { dailyGames } from '../library/library'
import { useLibrary } from '../library/use-library'
import { CopyButton } from '../site/CopyButton'
import { Dialog } from '../site/Dialog'
import { Icon } from '../site/Icon'
import { dailyPath } from '../site/paths'
import { Calendar } from './Calendar'
import styles from './daily.module.css'
import { resultText } from './result-text'
import { runEndingOn, streakOf } from './streak'
import { useNow } from './use-now'

/** The player's dailies, absent until the library has answered, and the day that it is. */
function useDailies(): { dailies?: Entry[]; today: string } {
  return { dailies: useLibrary(dailyGames).found, today: dayOf(useNow()) }
}

export function Streak(): ReactElement | null {
  const { dailies, today } = useDailies()
  if (!dailies) return null
  const days = streakOf(dailies, today).current
  return (
    <span className={styles.streak} data-lit={days > 0}>
      <Icon name="flame" size={18} />
      {days}
    </span>
  )
}

function PastDays({ day, onClose }: { day: string; onClose: () => void }): ReactElement {
  const { dailies = [], today } = useDailies()
  return (
    <Dialog title="Past days" onClose={onClose}>
      {/* A link to the day on show changes nothing that would close this. */}
      <div onClick={({ target }) => (target as Element).closest('a')?.closest('dialog')!.close()}>
        <Calendar dailies={dailies} today={today} opensOn={day} />
      </div>
    </Dialog>
  )
}

export function PastDaysButton({ day }: { day: string }): ReactElement {
  const [isOpen, setOpen] = useState(false)

  return (
    <>
      <button className="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Past days
      </button>
      {isOpen && <PastDays day={day} onClose={() => setOpen(false)} />}
    </>
  )
}

interface ShareResultProps {
  day: string
  game: Game
  className?: string
}

export function ShareResult({ day, game, className }: ShareResultProps): ReactElement {
  const { dailies = [] } = useDailies()
  const link = location.origin + dailyPath(day)
  const text = (): string => resultText({ day, game, streak: runEndingOn(dailies, day), link })
  return (
    <CopyButton share text={text} className={className}>
      Share result
    </CopyButton>
  )
}

/** The countdown, under the result of today's daily. */
export function NextDaily({ day }: { day: string }): ReactElement | null {
  const now = useNow()
  if (day !== dayOf(now)) return null
  return <p className="note">Next daily in {timeUntilTomorrow(now)}</p>
}
