import { createGame } from '@2048/core'
import { createStore, type StoreApi } from 'zustand/vanilla'
import type { GameApi } from '../types'
import { elapsedOn, timeLeftOn } from './clock'
import { createHost, type Callbacks, type Host } from './host'
import { initialState, reduce } from './reduce'
import type { Settings } from './settings'
import type { Command, ControllerEvent, State } from './state'
import { viewOf, type View } from './view'

/** What React commits. */
export interface Props extends Callbacks {
  settings: Settings
  /** Gives the game's board the focus, where it has one. */
  focus?: () => void
}

export interface Snapshot {
  state: State
  /** What `useGame2048` returns. It keeps its identity while its fields do. */
  api: GameApi
}

/** The owner of one game's life. */
export interface Controller {
  store: StoreApi<Snapshot>
  host: Host
  /** The state and the hook's value at this moment. */
  getState(): State
  getApi(): GameApi
  dispatch(command: Command): void
  /** Hears what happens, after the state is set and before the host does. */
  listen(listener: (event: ControllerEvent) => void): () => void
  commit(props: Props): void
  /** Has the state refreshed each second, until the result is called. */
  watchClock(): () => void
}

export const freshSeed = (): string => createGame().options.seed

/** `requestCommit` has the props committed again, so that a host that refuses a proposal still wins. */
export function createController(first: Props, requestCommit: () => void): Controller {
  let props = first
  let clockWatchers = 0
  let tickTimer: ReturnType<typeof setTimeout> | undefined
  const listeners = new Set<(event: ControllerEvent) => void>()
  const emit = (event: ControllerEvent): void => listeners.forEach((listener) => listener(event))
  const host = createHost(
    () => props,
    () => emit({ type: 'thrown' }),
  )

  const actions: Omit<GameApi, keyof View> = {
    move: (direction) => actions.apply({ type: 'move', direction }),
    apply: (action) => dispatch({ type: 'apply', action }),
    undo: () => dispatch({ type: 'undo' }),
    redo: () => dispatch({ type: 'redo' }),
    restart: () => dispatch({ type: 'restart', seed: freshSeed() }),
    restore: () => dispatch({ type: 'restore' }),
    keepPlaying: () => dispatch({ type: 'keepPlaying' }),
    end: () => dispatch({ type: 'end' }),
    load: (game) => dispatch({ type: 'load', game }),
    resume: (game, options) =>
      dispatch({ type: 'resume', game, elapsed: options?.elapsed ?? undefined }),
    switchTo: (copy) => dispatch({ type: 'switchTo', copy }),
    discard: (copy) => dispatch({ type: 'discard', copy }),
    focus: () => props.focus?.(),
  }

  function snapshotOf(state: State, last?: GameApi): Snapshot {
    const view = viewOf(state, last)
    const isSame = Object.entries(view).every(([key, value]) => last?.[key as keyof View] === value)
    return { state, api: isSame ? last! : { ...view, ...actions } }
  }

  const store = createStore(() => snapshotOf(initialState(first.settings)))
  const getState = (): State => ({ ...store.getState().state, now: performance.now() })
  const getApi = (): GameApi => store.getState().api

  /** The clock accrues by itself. A timer is needed only to show its seconds, or to end the game. */
  function setTickTimer(): void {
    clearTimeout(tickTimer)
    const state = getState()
    const { clock, game } = state.session
    if (state.presence === 'gone' || !clock || clock.expired || game.over) return
    const left = timeLeftOn(clock, state)
    const isFollowed = clock.since !== undefined && (clockWatchers > 0 || left < Infinity)
    if (!isFollowed && left > 0) return
    const wait = Math.min(left, 1000 - (elapsedOn(clock, state) % 1000))
    tickTimer = setTimeout(() => dispatch({ type: 'tick' }), Math.ceil(wait))
  }

  function dispatch(command: Command): void {
    host.batch(() => {
      const before = getState()
      const { state, events } = reduce(before, { ...command, now: before.now })
      store.setState(snapshotOf(state, getApi()))
      if (state.pending) requestCommit()
      setTickTimer()
      for (const event of events) {
        if (event.type === 'report') host.report(event)
        emit(event)
      }
      emit({ type: 'done', command: command.type, before })
    })
  }

  return {
    store,
    host,
    getState,
    getApi,
    dispatch,
    listen(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    commit(next) {
      props = next
      dispatch({ type: 'props', settings: next.settings, seed: freshSeed() })
    },
    watchClock() {
      clockWatchers++
      dispatch({ type: 'tick' })
      return () => {
        clockWatchers--
        setTickTimer()
      }
    },
  }
}
