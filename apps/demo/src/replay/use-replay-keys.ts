import { useEffect } from 'react'
import { useKeyProps } from '../settings/use-key-props'
import type { Playback } from './use-playback'

/** Left and Right step, and Space plays: in the replay, or anywhere if keys are page-wide. */
export function useReplayKeys({ at, seek, toggle }: Playback): void {
  const isPageWide = useKeyProps().keyboard === 'global'

  useEffect(() => {
    function handle(event: KeyboardEvent): void {
      const target = event.target as Element
      const keys: Record<string, (() => void) | undefined> = {
        ArrowLeft: () => seek(at - 1),
        ArrowRight: () => seek(at + 1),
        ' ': target.matches('body, main, [data-2048=board]') ? toggle : undefined,
      }
      const action = keys[event.key]
      const isOurs = isPageWide || target.closest('[data-2048=root]')
      const isTaken = target.closest('input, select, dialog') || event.defaultPrevented
      if (!action || !isOurs || isTaken || event.altKey || event.ctrlKey || event.metaKey) return
      event.preventDefault()
      action()
    }
    addEventListener('keydown', handle)
    return () => removeEventListener('keydown', handle)
  })
}
