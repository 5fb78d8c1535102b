import { useEffect, useMemo } from 'react'
import { secondsElapsed, secondsLeft } from '../controller/view'
import { useController } from './context'
import { useSelected } from './use-selected'

/**
 * The game's clock, in whole seconds. `left` is `null` without a `timeLimit`. Only the callers of
 * this hook render each second.
 */
export function useClock(): { elapsed: number; left: number | null } {
  const controller = useController('useClock')
  useEffect(() => controller.watchClock(), [controller])
  const elapsed = useSelected('useClock', secondsElapsed)
  const left = useSelected('useClock', secondsLeft)
  return useMemo(() => ({ elapsed, left }), [elapsed, left])
}
