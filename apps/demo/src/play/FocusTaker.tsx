import { useGame2048 } from '@2048/react'
import { useEffect } from 'react'

/** Focus is nowhere, with the `FocusHolder`, or on the mode that has just been chosen. */
function isFocusFree(): boolean {
  const { activeElement, body } = document
  return (
    activeElement === body || !!activeElement?.matches('[role=progressbar], .segments > button')
  )
}

/** Focuses a new board, so that a screen reader names it and hands it the arrows and letters. */
export function FocusTaker(): null {
  const ready = useGame2048((state) => state.ready)
  const focus = useGame2048((state) => state.focus)
  useEffect(() => {
    if (ready && isFocusFree()) focus()
  }, [ready, focus])
  return null
}
