import type { Direction, Game } from '@2048/core'
import { createStore, type StoreApi } from 'zustand/vanilla'
import type { Labels } from '../labels'
import type { Game2048Props, GameState } from '../types'
import { checkGame, preview, redeal, type Deal } from './dealing'
import { adopt, begin, play, replace, sameGame, takeBack, type Session } from './session'

export type StoreProps = Deal &
  Pick<Game2048Props, 'onGameChange' | 'onWin' | 'onGameOver' | 'onError'> & {
    allowUndo: boolean
    allowRestart: boolean
    labels: Labels
  }

/** Something to say that is no change of the game. Each is a new object, so repeats are heard. */
export type Notice = { blocked: Direction } | { text: string }

export interface StoreState {
  /** What `useGame2048` shows. */
  view: GameState
  session: Session
  notice?: Notice
}

export interface GameStore extends StoreApi<StoreState> {
  props: StoreProps
  /** Takes the props of a commit. `fresh` deals a new game, or resets a controlled one's best. */
  commit(props: StoreProps, fresh: boolean): void
  /** Shows a session without telling the host. */
  restore(session: Session, best: number): void
  /** The solver's move for `game`: it goes on through a win, and ends the game's ranking. */
  autoplay(direction: Direction, game: Game): void
}

/** How many unanswered proposals are remembered for a host that answers late. */
const PROPOSALS = 64

/** `requestCommit` renders the provider again, so that a host that refuses a change still wins. */
export function createGameStore(first: StoreProps, requestCommit: () => void): GameStore {
  let ready = false
  /** In a controlled game, what actions chain on until the next commit. */
  let pending: Session | undefined
  let proposals: Session[] = []
  /** The seeds of unranked games, which a controlling host may put away and bring back. */
  const unranked = new Set<string>()

  const canUndo = ({ game, replaced }: Session): boolean =>
    !!replaced || (store.props.allowUndo && game.moveCount > 0)

  function viewOf(session: Session, best: number, props: StoreProps): GameState {
    const { game, paused, ranked, undone } = session
    return {
      game,
      ready,
      best: ranked && !game.options.startScore ? Math.max(best, game.score) : best,
      paused,
      canUndo: ready && canUndo(session),
      canRedo: props.allowUndo && !!undone,
      ...actions,
    }
  }

  function show(session: Session, best: number = store.getState().view.best): void {
    const state = store.getState()
    if (!session.ranked) unranked.add(session.game.options.seed)
    const view = viewOf(session, best, store.props)
    const same = Object.entries(view).every(
      ([key, value]) => state.view[key as keyof GameState] === value,
    )
    if (!same || session !== state.session)
      store.setState({ session, view: same ? state.view : view })
  }

  function act(change: (session: Session) => Session | false | undefined): void {
    const before = pending ?? store.getState().session
    const after = ready && change(before)
    if (!after || after === before) return
    const { game, cause } = after
    const { props } = store
    if (props.game) {
      pending = after
      proposals = [after, ...proposals.slice(0, PROPOSALS)]
      requestCommit()
    } else show(after)

    const type = cause === 'autoplay' ? 'move' : cause!
    props.onGameChange?.(game, { type })
    if (type !== 'move') return
    if (game.won && !before.game.won) props.onWin?.(game)
    if (game.over) props.onGameOver?.(game)
  }

  const actions = {
    move: (direction: Direction) =>
      act((session) => {
        const next = play(session, direction, 'move')
        if (next === session) store.setState({ notice: { blocked: direction } })
        return next
      }),
    undo: () => act((session) => canUndo(session) && takeBack(session)),
    redo: () =>
      act(
        ({ undone, ranked }) =>
          store.props.allowUndo && undone && { ...undone, ranked, cause: 'redo' },
      ),
    restart: () =>
      act((session) => store.props.allowRestart && replace(session, redeal(store.props))),
    keepPlaying: () => {
      // Not a change of the game, so a controlling host has no say in it.
      if (pending) proposals[0] = pending = { ...pending, paused: false }
      const { session } = store.getState()
      if (session.paused) show({ ...session, paused: false })
    },
    load: (game: Game) =>
      act(() => ({ ...begin(checkGame('load()', game), false), cause: 'load' })),
  }

  /** The session for the host's game: one that we proposed, the one on show, or a new one. */
  function follow(session: Session, game: Game): Session {
    const index = proposals.findIndex((proposal) => sameGame(proposal.game, game))
    if (index >= 0) return proposals.splice(index)[0]!
    return sameGame(session.game, game)
      ? session
      : adopt(session, game, !unranked.has(game.options.seed))
  }

  function commit(props: StoreProps, fresh: boolean): void {
    const { game, defaultGame, storageKey } = props
    const wasReady = ready
    const isFirstGame = !ready || storageKey !== store.props.storageKey
    let { session } = store.getState()
    store.props = props
    ready = game !== null
    pending = undefined
    if (game) session = follow(session, game)
    else if (!ready) session = wasReady || fresh ? begin(preview(props)) : session
    else if (fresh) session = begin((isFirstGame && defaultGame) || redeal(props))
    show(session, fresh ? 0 : undefined)
  }

  const session = begin(preview(first))
  const store: GameStore = {
    ...createStore<StoreState>(() => ({ session, view: viewOf(session, 0, first) })),
    props: first,
    commit,
    restore: show,
    autoplay: (direction, game) =>
      act((session) => session.game === game && play(session, direction, 'autoplay')),
  }
  return store
}
