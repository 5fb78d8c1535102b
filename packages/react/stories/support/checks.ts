import type { Direction } from '@2048/react/core'
import { pressUnfocused } from './playing'

type Play<Context> = (context: Context) => Promise<void>

/** A play function for `npm run test:stories` alone. A reader gets the story untouched. */
export function check<Context>(play: Play<Context>): Play<Context> | undefined {
  return import.meta.env.MODE === 'test' ? play : undefined
}

/** For a story of a state that only a move can reach: everyone gets the move, and tests the check. */
export function afterMoving<Context extends { canvasElement: HTMLElement }>(
  direction: Direction,
  play: Play<Context>,
): Play<Context> {
  return async (context) => {
    await pressUnfocused(context.canvasElement, direction)
    await check(play)?.(context)
  }
}
