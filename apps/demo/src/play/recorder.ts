import type { GameApi, GameEvent } from '@2048/react'
import { serialize, type Game } from '@2048/react/core'
import { bestKey, raiseBests } from '../games/bests'
import { dayOf } from '../games/days'
import { boardIdOf, entryOf, fingerprint, joinAids, type Aid } from '../games/entry'
import { noteProgress } from '../games/journal'
import { isOwnMode } from '../games/modes'
import { idOnBoard, positionId } from '../games/position'
import type { Route } from './route'

/** Tells the library what happens on one board. */
export interface Recorder {
  /** Follows the board until what it returns is called. `api` must be always current. */
  start(api: GameApi): () => void
  onEvent(event: GameEvent): void
  /** Marks the game on show as having had help. */
  mark(aid: Aid): void
  /** Takes the seconds on the board's clock. */
  setElapsed(seconds: number): void
}

/** The game on show, and how it differs from what the library was last told. */
interface Draft {
  id: string
  game: Game
  told: Game
  aids: Aid[]
  changedAt?: number
}

/** Longer than the board takes to save, so that a clash with another tab is settled first. */
const DELAY_MS = 500

/** `onNoted` is called whenever there is something new in the journal. */
export function createRecorder(route: Route, onNoted: () => void): Recorder {
  const { mode, day, arrival } = route
  const spent = arrival?.entry?.elapsed ?? 0
  let board: GameApi | undefined
  let draft: Draft | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  let elapsed = spent

  function flush(): void {
    clearTimeout(timer)
    timer = undefined
    if (!draft?.changedAt) return
    const { id, game, told, aids, changedAt } = draft
    const notes = {
      mode,
      aids,
      startedAt: changedAt,
      playedAt: Date.now(),
      late: day && day < dayOf(changedAt) ? true : undefined,
      elapsed: mode === 'timed' ? elapsed : undefined,
      ...(route.rival && { rival: serialize(route.rival) }),
    }
    const entry = entryOf(game, notes)
    noteProgress({ entry, replaces: [fingerprint(serialize(told))] })
    if (isOwnMode(mode)) raiseBests([[bestKey(mode, boardIdOf(entry)), board!.best]])
    draft = { id, game, told: game, aids }
    onNoted()
  }

  function change(game: Game, ...aids: Aid[]): void {
    if (!draft) return
    const changedAt = draft.changedAt ?? Date.now()
    draft = { ...draft, game, aids: joinAids(draft.aids, aids), changedAt }
    timer ??= setTimeout(flush, DELAY_MS)
  }

  /** A game has come to the board by other means than a turn. */
  function show(game: Game): void {
    const id = idOnBoard(game, mode)
    if (id === draft?.id && draft.changedAt) return change(game)
    flush()
    draft = { id, game, told: game, aids: [] }
  }

  function leave(): void {
    // The clock has run since the last move.
    if (mode === 'timed' && draft?.game.moveCount && !draft.game.over) change(draft.game)
    flush()
  }

  return {
    start(api) {
      board = api
      show(api.game)
      // A side game from before the library, which another may be about to replace.
      if (mode === 'position' && !positionId.get() && api.game.moveCount) change(api.game)
      addEventListener('pagehide', leave)
      document.addEventListener('visibilitychange', leave)
      return () => {
        removeEventListener('pagehide', leave)
        document.removeEventListener('visibilitychange', leave)
        leave()
      }
    },
    onEvent({ type, game }) {
      if (!draft) return
      // Undo right after New game brings the replaced game back, which is no help.
      const isAnother = game.options.seed !== draft.game.options.seed
      if (type === 'restart') leave()
      if (type === 'restart' || type === 'load' || isAnother) show(game)
      else if (type === 'undo') change(game, 'undo')
      // In a mode with records, only a move of the solver's takes the rank away.
      else if (type === 'move' && isOwnMode(mode) && !board!.ranked) change(game, 'autoplay')
      else if (game !== draft.game) change(game)
      if (type === 'over') flush()
    },
    mark(aid) {
      if (!draft) return
      // A position becomes the player's game with a move, not with a look at it.
      if (mode === 'position') draft = { ...draft, aids: joinAids(draft.aids, [aid]) }
      else change(draft.game, aid)
    },
    setElapsed(seconds) {
      elapsed = spent + seconds
    },
  }
}
