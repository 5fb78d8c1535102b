// The one owner of which game is on the board. It takes the address, the chosen board and the
// library, and gives the page a `Visit`. The page hands it each board that it mounts for one.
import type { Game2048Props, GameApi, GameEvent } from '@2048/react'
import type { Game } from '@2048/react/core'
import { boardOf, USUAL_BOARD, type Board } from '../games/boards'
import { continues } from '../games/copies'
import type { Aid } from '../games/entry'
import { dailySeed, kindOf, MODES, optionsOf, type Mode } from '../games/modes'
import { lastBoard, tabBoard, tabSaves } from '../games/saves'
import { currentDay, hashOf, readAddress, type Route } from './address'
import type { Arrival, Found } from './look-up'
import { createRecorder, type Recorder } from './recorder'

/** One stay at one address, on one board. */
export interface Visit extends Omit<Found, 'arrival'> {
  /** Each visit has a board of its own, mounted afresh. */
  number: number
  board: Board
  /** The board's rules and save. They show an empty board while the library is being asked. */
  props: Game2048Props
  /** The friend's game that the player is up against. */
  rival?: Game
  /** The side game or challenge that was just left, which no mode's button leads back to. */
  left?: { mode: Mode; hash: string }
}

export interface PlayState {
  visit: Visit
  /** Whether the library refused the last thing that it was asked. */
  libraryFails: boolean
}

/** The part of the address after the #. */
export interface Address {
  get(): string
  push(hash: string): void
  replace(hash: string): void
}

export interface CurrentGame {
  getState(): PlayState
  subscribe(listener: () => void): () => void
  /** Begins a visit to whatever the address asks for. */
  open(): Promise<void>
  goTo(hash: string): Promise<void>
  chooseBoard(board: Board): Promise<void>
  /** Takes a visit's board once it is ready, and follows it until the result is called. */
  attach(visit: Visit, api: GameApi): () => void
  onEvent(event: GameEvent): void
  setElapsed(seconds: number): void
  /** Marks the game on the board as having had help. */
  mark(aid: Aid): void
  /** Records that the game, as it stands, has been sent as a challenge. */
  keepSent(game: Game): Promise<unknown>
  /** Notes the game at once, since the page may never run again. */
  hide(): void
  /** Follows what an import, a deletion or another tab has done to the library meanwhile. */
  catchUp(): Promise<void>
  /** Lets midnight replace a daily that nobody has begun. */
  checkDate(): void
}

/** What the exported HTML shows, which cannot know the address or the visitor's choices. */
export const BEFORE_OPENING: PlayState = {
  visit: { number: 0, mode: 'classic', board: USUAL_BOARD, props: { game: null } },
  libraryFails: false,
}

const NO_LIBRARY = 'That game cannot be resumed, since the library of games did not open.'

function propsOf({ mode, day, sent }: Route, board: Board): Game2048Props {
  const { storageKey, boards, oneTry, anyPosition } = MODES[mode]
  return {
    ...(boards ? optionsOf(mode, board) : day ? { seed: dailySeed(day) } : sent?.options),
    // A challenge is played as its sender's game was.
    timeLimit: MODES[sent ? kindOf(sent).mode : mode].seconds,
    storageKey,
    storage: anyPosition && tabSaves,
    allowUndo: !oneTry,
    allowRestart: !!boards,
  }
}

/** The player's own boards open at once from their saves. Any other game may be in the library. */
function needsLibrary({ mode, resume }: Route): boolean {
  return resume !== undefined || !MODES[mode].boards
}

function withoutLibrary(route: Route): Found {
  if (route.resume !== undefined) return { mode: route.mode, problem: NO_LIBRARY }
  return { ...route, arrival: route.position && { game: route.position } }
}

function bring({ game, entry }: Arrival, api: GameApi, { mode, props }: Visit): void {
  if (MODES[mode].anyPosition) return api.load(game)
  // The board's own save has the win pause and the exact clock as well.
  if (continues(api.game, game)) return
  if (entry?.aids.includes('autoplay')) return api.load(game)
  api.resume(game, { elapsed: props.timeLimit && (entry?.elapsed ?? 0) })
}

export function createCurrentGame(address: Address): CurrentGame {
  const listeners = new Set<() => void>()
  let state = BEFORE_OPENING
  /** What the latest visit's board is to take in place of its save. It is used once. */
  let arrival: Arrival | undefined
  let attached: { visit: Visit; api: GameApi; recorder: Recorder } | undefined
  let left: Visit['left']

  function update(change: Partial<PlayState>): void {
    state = { ...state, ...change }
    listeners.forEach((listener) => listener())
  }

  /** The library's code is not part of the first download. Resolves to nothing if it fails. */
  async function ask<T>(
    question: (library: typeof import('./look-up')) => Promise<T>,
  ): Promise<T | undefined> {
    try {
      const answer = await question(await import('./look-up'))
      if (state.libraryFails) update({ libraryFails: false })
      return answer
    } catch {
      update({ libraryFails: true })
    }
  }

  function begin(found: Found, isWaiting: boolean): Visit {
    const { arrival: arriving, ...route } = found
    const board = route.board ?? tabBoard.get() ?? lastBoard.get() ?? USUAL_BOARD
    const visit: Visit = {
      ...route,
      number: state.visit.number + 1,
      board,
      props: isWaiting ? { game: null } : propsOf(route, board),
      rival: route.opened?.challenge.sent.mine ? undefined : route.sent,
      left: MODES[route.mode].records && left,
    }
    // From now on the tab keeps its board, whatever other tabs choose.
    tabBoard.set(board)
    arrival = arriving
    update({ visit })
    return visit
  }

  async function open(): Promise<void> {
    attached?.recorder.note()
    const asked = readAddress(address.get())
    let found: Found = asked
    if (needsLibrary(asked)) {
      const waiting = begin(asked, true)
      found = (await ask(({ lookUp }) => lookUp(asked))) ?? withoutLibrary(asked)
      if (state.visit !== waiting) return
    }
    const visit = begin(found, false)
    const { records, oneTry } = MODES[visit.mode]
    // A reload must go on with the game, and not bring the link's position or the library's again.
    const settles = asked.resume !== undefined || !oneTry
    if (settles && !visit.problem) address.replace(hashOf(visit))
    left = records ? undefined : { mode: visit.mode, hash: address.get() }
  }

  return {
    getState: () => state,
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    open,
    goTo(hash) {
      if (hash !== address.get()) address.push(hash)
      return open()
    },
    chooseBoard(board) {
      lastBoard.set(board)
      tabBoard.set(board)
      address.replace(hashOf({ mode: state.visit.mode, board }))
      return open()
    },
    attach(visit, api) {
      const recorder = createRecorder(
        visit,
        api,
        () => void ask((library) => library.takeProgress()),
      )
      attached = { visit, api, recorder }
      // An earlier release could save a game under another board. The library has it.
      if (MODES[visit.mode].boards && boardOf(api.game) !== visit.board) api.restart()
      if (arrival && visit === state.visit) {
        bring(arrival, api, visit)
        arrival = undefined
      }
      return () => {
        recorder.note()
        attached = undefined
      }
    },
    onEvent: (event) => attached?.recorder.onEvent(event),
    setElapsed: (seconds) => attached?.recorder.setElapsed(seconds),
    mark: (aid) => attached?.recorder.mark(aid),
    keepSent: (game) => ask(({ keepSent }) => keepSent(game)),
    hide: () => attached?.recorder.note(),
    async catchUp() {
      if (!attached) return
      const { visit, api, recorder } = attached
      const shown = api.game
      recorder.note()
      const copy = await ask(({ copyToPlay }) => copyToPlay(shown, visit.mode))
      // A player who has just undone turns does not want them back.
      if (!copy || visit !== state.visit || api.game !== shown || api.canRedo) return
      if (copy === 'deleted') await open()
      else bring(copy, api, visit)
    },
    checkDate() {
      const { isCurrentDaily, day } = state.visit
      if (isCurrentDaily && attached?.api.game.moveCount === 0 && day !== currentDay()) void open()
    },
  }
}
