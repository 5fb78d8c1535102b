import type { ReactElement } from 'react'
import { dayOf, timeUntilTomorrow } from '../games/days'
import { useNow } from './use-now'

/** The countdown, under the result of today's daily. */
export function NextDaily({ day }: { day: string }): ReactElement | null {
  const now = useNow()
  if (day !== dayOf(now)) return null
  return <p className="note">Next daily in {timeUntilTomorrow(now)}</p>
}
