import { useEffect } from 'react'
import { isPlain } from '../input/keys'
import { belongsElsewhere, isInView } from '../input/yielding'
import { listen } from '../listen'
import { useGameContext } from '../page/context'
import type { Playback } from './use-playback'

/** On these, Space is the element's own key. */
const CONTROLS = 'a,button,summary,[role=button]'

/** Left and Right step, and Space plays, wherever the `keyboard` prop has keys heard. */
export function useReplayKeys({ at, seek, toggle }: Playback): void {
  const { surface, keyboard } = useGameContext('Replay')

  useEffect(() => {
    const { board } = surface
    if (keyboard === 'off' || !board) return
    const isGlobal = keyboard === 'global'
    const root = board.parentElement!

    return listen(
      isGlobal ? root.ownerDocument.defaultView! : root,
      ['keydown'],
      (event: KeyboardEvent) => {
        const path = event.composedPath()
        const actions: Record<string, (() => void) | undefined> = {
          ArrowLeft: () => seek(at - 1),
          ArrowRight: () => seek(at + 1),
          ' ': (path[0] as Element).matches?.(CONTROLS) ? undefined : toggle,
        }
        const action = actions[event.key]
        if (!action || event.defaultPrevented || !isPlain(event)) return
        if (belongsElsewhere(event, board) || !(path.includes(root) || isInView(board))) return
        event.preventDefault()
        // A page that turns on the arrows must not turn as well.
        event.stopPropagation()
        action()
      },
    )
  })
}
