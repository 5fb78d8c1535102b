import type { Game2048Props, GameApi, GameEvent } from '@2048/react'
import { render } from 'preact/compat'
import { Game } from './Game'
import { Shelter } from './Shelter'

/** What an element shows in its shadow root: the game, or what is wrong with its props. */
export interface View {
  /** `null` while a fault is on show. */
  readonly api: GameApi | null
  /** Shows the game with the props that `read` returns. A fault leaves the game as it was. */
  show(read: () => Game2048Props): void
  /** Stops the game's listeners and timers, and keeps its state for the next `show`. */
  rest(): void
}

export function createView(root: ShadowRoot, onEvent: (event: GameEvent) => void): View {
  const game = Object.assign(document.createElement('div'), { className: 'game' })
  const fault = Object.assign(document.createElement('p'), { className: 'fault', role: 'alert' })
  let api: GameApi | null = null
  let accepted: Game2048Props | undefined
  let wake: (() => void) | undefined

  const onApi = (given: GameApi): void => {
    api = given
  }

  function onFault(error: unknown): void {
    fault.textContent = `<board-2048>: ${error instanceof Error ? error.message : String(error)}`
    root.replaceChildren(fault)
  }

  function draw(props: Game2048Props | undefined, away?: Promise<void>): void {
    render(
      <Shelter away={away} onFault={onFault}>
        {props && <Game props={props} onApi={onApi} onEvent={onEvent} />}
      </Shelter>,
      game,
    )
  }

  return {
    get api() {
      return game.parentNode ? api : null
    },
    show(read) {
      wake?.()
      wake = undefined
      if (!game.parentNode) root.replaceChildren(game)
      try {
        const props = read()
        draw(props)
        if (game.parentNode) accepted = props
      } catch (error) {
        onFault(error)
      }
      // Preact keeps a component whose render threw, if it is given sound props straight away.
      if (fault.parentNode) draw(accepted)
    },
    rest() {
      if (!wake) draw(accepted, new Promise((resolve) => (wake = resolve)))
    },
  }
}
