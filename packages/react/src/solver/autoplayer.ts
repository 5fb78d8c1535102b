import type { Direction, Game } from '@2048/core'
import type { Effort } from '@2048/core/solver'
import { createStore, type StoreApi } from 'zustand/vanilla'
import type { Controller } from '../controller/controller'
import { moveQuestion, type SolverClient } from './client'

export interface Autoplayer extends StoreApi<{ playing: boolean; speed: number; error?: Error }> {
  start(effort?: Effort): void
  stop(): void
  setSpeed(speed: number): void
}

const DEFAULT_SPEED = 3

export function createAutoplayer(controller: Controller, client: SolverClient): Autoplayer {
  const { store } = controller
  let unsubscribe: (() => void) | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  let effort: Effort | undefined
  let movedAt = -Infinity
  let turn: AbortController | undefined

  function abandonTurn(): void {
    turn?.abort()
    clearTimeout(timer)
  }

  function playInTime(direction: Direction, game: Game): void {
    const play = (): void => {
      movedAt = performance.now()
      controller.dispatch({ type: 'autoplay', direction, game })
    }
    const wait = movedAt + 1000 / player.getState().speed - performance.now()
    if (wait > 0) timer = setTimeout(play, wait)
    else play()
  }

  function takeTurn(): void {
    abandonTurn()
    const { game } = store.getState().api
    if (game.over) return stop()
    turn = new AbortController()
    client.ask(moveQuestion(game, effort), turn.signal).then(
      (best) => (best ? playInTime(best, game) : stop()),
      (error: Error) => {
        stop()
        player.setState({ error })
      },
    )
  }

  function stop(): void {
    abandonTurn()
    unsubscribe?.()
    unsubscribe = undefined
    player.setState({ playing: false })
  }

  const player: Autoplayer = {
    ...createStore(() => ({ playing: false, speed: DEFAULT_SPEED })),
    stop,
    start(chosen) {
      if (unsubscribe || !store.getState().api.ready) return
      effort = chosen
      // The next turn waits for the game on show to change, so a controlling host sets the pace.
      unsubscribe = controller.listen((event) => {
        if (event.type === 'shown' && event.cause === 'autoplay') takeTurn()
        else if (['shown', 'refused', 'picking'].includes(event.type)) stop()
      })
      player.setState({ playing: true, error: undefined })
      takeTurn()
    },
    setSpeed(speed) {
      if (!(speed > 0))
        throw new RangeError(`speed must be above 0 moves a second, but is ${speed}.`)
      player.setState({ speed })
      if (unsubscribe) takeTurn()
    },
  }
  return player
}
