import type { Direction } from '@2048/react/core'

export type Command = Direction | 'confirm' | 'undo' | 'redo'

/** By their places in the Gamepad standard's layout. */
const BUTTONS: [index: number, command: Command][] = [
  [0, 'confirm'],
  [1, 'undo'],
  [4, 'undo'],
  [5, 'redo'],
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
]

/** A stick moves once past the first, and again only after it has come back within the second. */
const PUSHED = 0.6
const RELEASED = 0.3

function directionOf(x: number, y: number): Direction {
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right'
  return y < 0 ? 'up' : 'down'
}

/** Calls `onCommand` for each press on any gamepad, until the result is called. */
export function watchGamepads(onCommand: (command: Command) => void): () => void {
  const held = new Set<string>()
  let frame = 0

  function follow(control: string, isDown: boolean, command: Command): void {
    if (!isDown) held.delete(control)
    else if (!held.has(control)) {
      held.add(control)
      onCommand(command)
    }
  }

  // A gamepad has no events for its buttons. Nothing is polled while none is connected.
  function poll(): void {
    cancelAnimationFrame(frame)
    // Without HTTPS some browsers have no gamepads.
    const pads = navigator.getGamepads?.().filter((pad) => !!pad) ?? []
    for (const { index, buttons, axes } of pads) {
      for (const [at, command] of BUTTONS) follow(`${index} ${at}`, !!buttons[at]?.pressed, command)
      const [x = 0, y = 0] = axes
      const stick = `${index} stick`
      follow(stick, Math.hypot(x, y) > (held.has(stick) ? RELEASED : PUSHED), directionOf(x, y))
    }
    if (pads.length) frame = requestAnimationFrame(poll)
  }

  poll()
  addEventListener('gamepadconnected', poll)
  return () => {
    cancelAnimationFrame(frame)
    removeEventListener('gamepadconnected', poll)
  }
}
