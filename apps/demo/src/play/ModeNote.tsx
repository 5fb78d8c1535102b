import { useGame2048 } from '@2048/react'
import { useEffect, type ReactElement, type ReactNode } from 'react'
import { useNow } from '../daily/use-now'
import { dayName, dayOf, timeUntilTomorrow } from '../games/days'
import { isOwnMode, type Mode } from '../games/modes'
import { count } from '../site/format'
import styles from './play.module.css'
import type { Route } from './route'
import { goTo } from './use-route'

const NOTES: Record<Exclude<Mode, 'daily' | 'challenge'>, string> = {
  classic: 'Slide tiles, merge equal ones, and make 2048.',
  'power-ups': 'Swap or remove tiles. Big merges earn more.',
  timed: 'Three minutes, from your first move.',
  position: 'A side game, kept apart from your records.',
}

function DailyNote({ day }: { day: string }): string {
  const now = useNow()
  const untouched = useGame2048(({ ready, game }) => ready && !game.moveCount)
  const isPast = day < dayOf(now)

  // Midnight has come to a board that nobody has begun.
  useEffect(() => {
    if (isPast && untouched && location.hash === '#daily') goTo('daily')
  }, [isPast, untouched])

  if (!isPast) return `One try, the same for all. Next in ${timeUntilTomorrow(now)}.`
  return untouched ? `${dayName(day)}: too late for your streak.` : `The daily of ${dayName(day)}.`
}

function noteOf({ mode, day, rival }: Route): ReactNode {
  if (mode === 'daily') return <DailyNote day={day!} />
  if (mode !== 'challenge') return NOTES[mode]
  const aim = rival!.score ? `beat ${count(rival!.score)}` : 'set a score'
  return `One try to ${aim}, with the same tiles.`
}

/** One line on what is being played. */
export function ModeNote({ route }: { route: Route }): ReactElement {
  const marked = useGame2048(({ ready, ranked }) => ready && !ranked) && isOwnMode(route.mode)
  return (
    <p className={`note ${styles.note}`} data-marked={marked ? '' : undefined}>
      {marked ? 'Autoplay used: this game cannot set your Best.' : noteOf(route)}
    </p>
  )
}
