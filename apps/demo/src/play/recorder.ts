// What is recorded of the games on one board. It is noted in localStorage, which is immediate, and
// the library takes it from there.
import type { GameApi, GameEvent } from '@2048/react'
import { serialize, type Game } from '@2048/react/core'
import { bestKey, raiseBests } from '../games/bests'
import { dayOf } from '../games/days'
import {
  boardIdOf,
  entryOf,
  fingerprint,
  isRanked,
  joinAids,
  type Aid,
  type Entry,
} from '../games/entry'
import { noteProgress } from '../games/journal'
import { MODES } from '../games/modes'
import type { Visit } from './visit'

export interface Recorder {
  onEvent(event: GameEvent): void
  mark(aid: Aid): void
  /** Takes the seconds on the board's clock. */
  setElapsed(seconds: number): void
  /** Notes now whatever has changed. The library is called a little later. */
  note(): void
  /** What the library would store of another game of this board. */
  entryFor(game: Game): Entry
}

/** The game on the board, and how it differs from what was last noted. */
interface Draft {
  game: Game
  /** The state that the player has played on from, or undone from, since the last note. */
  noted: Game
  aids: Aid[]
  /** The highest score since the last note. Undo does not lower a Best. */
  peak: number
  /** The seconds on the clock at the last note, or when the game came to the board. */
  notedElapsed?: number
  changedAt?: number
}

/** Longer than the board takes to save, so that a clash with another tab is settled first. */
const DELAY_MS = 500

/** `api` must be always current. `store` has the library take the notes. */
export function createRecorder(visit: Visit, api: GameApi, store: () => void): Recorder {
  const { mode, day, sent } = visit
  const { records, anyPosition } = MODES[mode]
  let draft = draftOf(api.game)
  let elapsed: number | undefined
  let timer: ReturnType<typeof setTimeout> | undefined

  /** The board remembers that autoplay moved in a game, even one that the library has deleted. */
  function draftOf(game: Game): Draft {
    return { game, noted: game, aids: records && !api.ranked ? ['autoplay'] : [], peak: 0 }
  }

  function change(game: Game, ...aids: Aid[]): void {
    const changedAt = draft.changedAt ?? Date.now()
    const peak = Math.max(draft.peak, game.score)
    draft = { ...draft, game, aids: joinAids(draft.aids, aids), peak, changedAt }
    // A page that uses IndexedDB as it is left is not kept for the Back button. A timer waits.
    timer ??= setTimeout(() => {
      write()
      timer = undefined
      store()
    }, DELAY_MS)
  }

  function entryFor(game: Game, aids: Aid[] = [], startedAt = Date.now()): Entry {
    return entryOf(game, {
      mode,
      aids,
      startedAt,
      playedAt: Date.now(),
      elapsed,
      ...(day && { ownDate: true, late: day < dayOf(startedAt) || undefined }),
      ...(sent && { rival: serialize(sent.game) }),
    })
  }

  function write(): void {
    const { game, noted, aids, peak, changedAt } = draft
    if (!changedAt) return
    const entry = entryFor(game, aids, changedAt)
    noteProgress({ entry, replaces: [fingerprint(serialize(noted))] })
    if (isRanked(entry)) raiseBests([[bestKey(mode, boardIdOf(entry)), peak]])
    draft = { game, noted: game, aids, peak: 0, notedElapsed: elapsed }
  }

  function note(): void {
    const { game, notedElapsed } = draft
    const clockRan = game.moveCount > 0 && !game.over && (notedElapsed ?? elapsed) !== elapsed
    if (clockRan) change(game)
    write()
  }

  return {
    onEvent({ type, game, ...event }) {
      // Undo right after New game brings the replaced game back, which is no help.
      const isAnother = game.options.seed !== draft.game.options.seed
      if (type === 'restart' || type === 'load' || isAnother) {
        note()
        draft = draftOf(game)
      } else if (type === 'undo') {
        change(game, 'undo')
        // At once, or the Best on show would dip with the score.
        write()
      } else if ('autoplay' in event && event.autoplay) change(game, 'autoplay')
      else if (game !== draft.game) change(game)
    },
    mark(aid) {
      // A position becomes the player's game with a move, not with a look at it.
      if (anyPosition) draft = { ...draft, aids: joinAids(draft.aids, [aid]) }
      else change(draft.game, aid)
    },
    setElapsed(seconds) {
      elapsed = seconds
      draft.notedElapsed ??= seconds
    },
    note,
    entryFor,
  }
}
