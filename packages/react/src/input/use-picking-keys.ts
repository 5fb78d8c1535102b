import type { Direction } from '@2048/core'
import type { RefObject } from 'react'
import { useGameContext } from '../bindings/context'
import { listen } from '../listen'
import { useBeforePaint } from '../use-before-paint'
import { commandOf, isPlain } from './keys'
import { belongsElsewhere } from './yielding'

interface PickingActions {
  steer(direction: Direction): void
  pick(): void
  cancel(): void
}

const ARROWS: Record<string, Direction | undefined> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
}

const isDirection = (command?: string): command is Direction =>
  Object.values<string | undefined>(ARROWS).includes(command)

/** Takes the keys that pick tiles, while `layer` lies on the board. The game gets any other. */
export function usePickingKeys(
  layer: RefObject<HTMLElement | null>,
  { steer, pick, cancel }: PickingActions,
): void {
  const { surface, keys } = useGameContext('Board')

  useBeforePaint(() => {
    const board = layer.current!.parentElement!
    const game = board.closest('[data-2048=root]') ?? board

    function actionFor(event: KeyboardEvent): (() => void) | undefined {
      if (event.key === 'Escape') return cancel
      if (event.key === 'Enter' || event.key === ' ') {
        // On a button they are that button's. One that is held down still belongs to the last press.
        if (board.matches(':focus')) return event.repeat ? () => {} : pick
        return
      }
      const direction = ARROWS[event.key] ?? commandOf(event, keys)
      if (!isDirection(direction) || belongsElsewhere(event, board)) return
      return () => {
        surface.refocus()
        steer(direction)
      }
    }

    // First of all listeners, so that a dialog around the game does not take Escape for its own.
    return listen(
      board.ownerDocument.defaultView!,
      ['keydown'],
      (event: KeyboardEvent) => {
        const action = isPlain(event) && game.matches(':focus-within') && actionFor(event)
        if (!action) return
        event.preventDefault()
        event.stopPropagation()
        action()
      },
      { capture: true },
    )
  })
}
