import { createGame } from '@2048/core'
import { createStore, type StoreApi } from 'zustand/vanilla'
import type { GameStorage } from '../storage/adapter'
import type { GameApi } from '../types'
import { elapsedOn, timeLeftOn } from './clock'
import { createHost, type Callbacks } from './host'
import { reduce } from './reduce'
import { createSaving } from './saving'
import type { Settings } from './settings'
import { initialState, type Command, type Happening, type State } from './state'
import { viewOf, type View } from './view'

/** What React commits. */
export interface Props extends Callbacks {
  settings: Settings
  storage?: GameStorage
}

/** What the controller needs of the page that it runs in. */
export interface Environment {
  /** Has the props committed again, so that a host that refuses a proposal still wins. */
  requestCommit(): void
  /** Tells other games in the page that `localStorage` was written. */
  onWritten(): void
  focus(): void
}

export interface Snapshot {
  state: State
  /** What `useGame2048` returns. It keeps its identity while its fields do. */
  api: GameApi
}

/** The owner of one game's life. */
export interface Controller {
  store: StoreApi<Snapshot>
  /** The hook's value at this moment. */
  getApi(): GameApi
  dispatch(command: Command): void
  /** Hears what happens, after the state is set and before the host does. */
  listen(listener: (event: Happening) => void): () => void
  commit(props: Props): void
  /** Whether the game is in the page. While it is not, no timer runs. */
  setConnected(connected: boolean): void
  /** Rests or wakes the clock. Hiding writes the game; showing takes in other tabs' writes. */
  setVisible(visible: boolean): void
  /** Takes in what other tabs wrote. */
  sync(): void
  /** Has the state refreshed each second, until the result is called. */
  watchClock(): () => void
}

const freshSeed = (): string => createGame().options.seed

export function createController(first: Props, environment: Environment): Controller {
  let props = first
  let connected = false
  let clockWatchers = 0
  /** It stays set: a part's effects may be cleaned up before the game's last write. */
  let clockWasWatched = false
  let tickTimer: ReturnType<typeof setTimeout> | undefined
  const listeners = new Set<(event: Happening) => void>()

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
    focus: environment.focus,
  }

  function snapshotOf(state: State, last?: GameApi): Snapshot {
    const view = viewOf(state)
    const isSame = Object.entries(view).every(([key, value]) => last?.[key as keyof View] === value)
    return { state, api: isSame ? last! : { ...view, ...actions } }
  }

  const store = createStore(() => snapshotOf(initialState(first.settings)))
  const getState = (): State => ({ ...store.getState().state, now: performance.now() })
  const host = createHost(
    () => props,
    () => saving.flush(),
  )
  const saving = createSaving(
    {
      getState,
      dispatch,
      isConnected: () => connected,
      isTimed: () => clockWasWatched || !!store.getState().state.settings.timeLimit,
      onWritten: environment.onWritten,
    },
    host,
  )

  /** The clock accrues by itself. A timer is needed only to show its seconds, or to end the game. */
  function setTickTimer(): void {
    clearTimeout(tickTimer)
    const state = getState()
    const { clock, game } = state.session
    if (!connected || !clock || clock.rung || game.over) return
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
      store.setState(snapshotOf(state, store.getState().api))
      if (state.pending) environment.requestCommit()
      setTickTimer()
      for (const event of events) {
        if (event.type === 'report') host.report(event)
        listeners.forEach((listener) => listener(event))
      }
      if (events.some(({ type }) => type === 'slot')) saving.switchSlot(before, props.storage)
      else if (state.session !== before.session) saving.schedule()
    })
  }

  return {
    store,
    getApi: () => store.getState().api,
    dispatch,
    listen(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    commit(next) {
      props = next
      host.batch(() => {
        dispatch({ type: 'props', settings: next.settings, seed: freshSeed() })
        saving.setStorage(next.storage)
      })
    },
    setConnected(isConnected) {
      connected = isConnected
    },
    setVisible: (visible) =>
      host.batch(() => {
        dispatch({ type: 'visibility', visible })
        if (!visible) return saving.flush()
        saving.read()
        saving.schedule()
      }),
    sync: saving.read,
    watchClock() {
      clockWatchers++
      clockWasWatched = true
      dispatch({ type: 'tick' })
      return () => {
        clockWatchers--
        setTickTimer()
      }
    },
  }
}
