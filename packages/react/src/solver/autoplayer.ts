import { toGrid, type Game } from '@2048/core'
import type { Effort } from '@2048/core/solver'
import { createStore, type StoreApi } from 'zustand/vanilla'
import type { Controller } from '../controller/controller'
import type { MoveQuestion } from './answer'
import type { SolverClient } from './client'
import { countUsers } from './count-users'

export interface Autoplayer extends StoreApi<{ playing: boolean; speed: number }> {
  /** Counts a user in. Play stops with the last one out, since nothing could stop it later. */
  join(): () => void
  start(effort?: Effort): void
  stop(): void
  setSpeed(speed: number): void
}

const DEFAULT_SPEED = 3

export function moveQuestion(game: Game, effort?: Effort): MoveQuestion {
  return { grid: toGrid(game), fourChance: game.options.fourChance, effort }
}

export function createAutoplayer(controller: Controller, client: SolverClient): Autoplayer {
  const { store } = controller
  let unsubscribe: (() => void) | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  let effort: Effort | undefined
  let movedAt = -Infinity
  /** Counts the turns, so that the answer to an abandoned one is known. */
  let turn = 0

  async function takeTurn(): Promise<void> {
    const mine = ++turn
    clearTimeout(timer)
    const { game } = store.getState().api
    if (game.over) return stop()
    const best = await client.ask(moveQuestion(game, effort)).catch((error: unknown) => {
      stop()
      throw error
    })
    if (mine !== turn) return
    if (!best) return stop()
    const play = (): void => {
      movedAt = performance.now()
      controller.dispatch({ type: 'autoplay', direction: best, game })
    }
    const wait = movedAt + 1000 / player.getState().speed - performance.now()
    if (wait > 0) timer = setTimeout(play, wait)
    else play()
  }

  function stop(): void {
    turn++
    clearTimeout(timer)
    unsubscribe?.()
    unsubscribe = undefined
    player.setState({ playing: false })
  }

  const player: Autoplayer = {
    ...createStore(() => ({ playing: false, speed: DEFAULT_SPEED })),
    join: countUsers(stop),
    stop,
    start(chosen) {
      if (unsubscribe || !store.getState().api.ready) return
      effort = chosen
      // The next turn waits for the game on show to change, so a controlling host sets the pace.
      unsubscribe = controller.listen((event) => {
        if (event.type === 'shown' && event.cause === 'autoplay') void takeTurn()
        else if (['shown', 'refused', 'picking'].includes(event.type)) stop()
      })
      player.setState({ playing: true })
      void takeTurn()
    },
    setSpeed(speed) {
      if (!(speed > 0))
        throw new RangeError(`speed must be above 0 moves a second, but is ${speed}.`)
      player.setState({ speed })
      if (unsubscribe) void takeTurn()
    },
  }
  return player
}
