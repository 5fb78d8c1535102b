import type { GameApi, GameEvent } from '@2048/react'
import { options } from 'preact'
import { render } from 'preact/compat'
import type { ReactElement } from 'react'
import { Shelter } from './Shelter'

/** What an element gives the component that it shows. */
export interface ContentProps<Props> {
  props: Props
  /** The element, whose children fill the slots. */
  host: Element
  /** Sets the element's `api`. */
  onApi(api: GameApi): void
  /** Sends a `game-event`. */
  onEvent(event: GameEvent): void
}

export type Content<Props> = (given: ContentProps<Props>) => ReactElement

/** What an element shows in its shadow root: the game, or what is wrong with its props. */
interface View<Props> {
  /** `null` while a fault is on show. */
  readonly api: GameApi | null
  /** Shows the game with the props that `read` returns. A fault leaves the game as it was. */
  show(read: () => Props): void
  /** Stops the game's listeners and timers, and keeps its state for the next `show`. */
  rest(): void
}

// A page's rules reach into a shadow root only by `::part()`, so each `data-2048` is a part too.
const nextHook = options.vnode
options.vnode = (vnode) => {
  const props = vnode.props as Record<string, unknown>
  if (props['data-2048']) props.part = props['data-2048']
  nextHook?.(vnode)
}

export function createView<Props>(root: ShadowRoot, Game: Content<Props>): View<Props> {
  const { host } = root
  // Preact creates each node with its parent's registry, and a document refuses another's. With
  // none, the game can still be drawn once the element has moved into an iframe.
  const game = document.createElement('div', { customElementRegistry: null })
  game.className = 'game'
  const fault = Object.assign(document.createElement('p'), { className: 'fault', role: 'alert' })
  let api: GameApi | null = null
  let accepted: Props | undefined
  let wake: (() => void) | undefined

  const onApi = (given: GameApi): void => {
    api = given
  }

  function onEvent(detail: GameEvent): void {
    host.dispatchEvent(new CustomEvent('game-event', { detail, bubbles: true, composed: true }))
  }

  function onFault(error: unknown): void {
    const message = error instanceof Error ? error.message : String(error)
    fault.textContent = `<${host.localName}>: ${message}`
    root.replaceChildren(fault)
  }

  function draw(props: Props | undefined, away?: Promise<void>): void {
    render(
      <Shelter away={away} onFault={onFault}>
        {props && <Game props={props} host={host} onApi={onApi} onEvent={onEvent} />}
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
      if (accepted && !wake) draw(accepted, new Promise((resolve) => (wake = resolve)))
    },
  }
}
