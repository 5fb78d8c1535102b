// The one owner of which game is on the board. It takes the address, the chosen board and the
// library, and gives the page a `Visit`. The page hands it each board that it mounts for one.
import type { Game2048Props, GameApi, GameEvent } from '@2048/react'
import { hasAllTurns, serialize, type Game } from '@2048/react/core'
import { createStore, type StoreApi } from 'zustand'
import { dealerOf, USUAL_BOARD, type Board } from '../games/boards'
import type { SentGame } from '../games/challenge'
import { today } from '../games/days'
import type { Aid } from '../games/entry'
import { dailySeed, MODES, optionsOf } from '../games/modes'
import { hashOf, readAddress } from './address'
import { lastPlace, rememberPlace, sideGameStart, tabSaves } from './place'
import { createRecorder, type Recorder } from './recorder'
import type { Arrival, Found, Route, Visit } from './visit'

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

export interface CurrentGame extends Omit<StoreApi<PlayState>, 'setState'> {
  /** Begins a visit to the address that the page was opened at. Where it names no mode or board, those are the last ones. */
  enter(): Promise<void>
  /** Begins a visit to the address as the page itself writes it, as after Back. */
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
  keepSent(sent: SentGame): Promise<unknown>
  /** Moves a copy from the board's save to the library, where the player finds both ways of a game. */
  keepCopy(copy: Game): Promise<void>
  /** Notes the game at once, since the page may never run again. */
  hide(): void
  /** Follows what an import, a deletion or another tab has done to the library meanwhile. */
  catchUp(): Promise<void>
  /** Lets midnight replace a daily that nobody has begun. */
  checkDate(): void
}

/** What the exported HTML shows, which cannot know the address or the visitor's choices. */
const BEFORE_OPENING: PlayState = {
  visit: { number: 0, mode: 'classic', board: USUAL_BOARD, props: { game: null } },
  libraryFails: false,
}

const NO_LIBRARY = 'That game cannot be opened, since the library of games did not open.'

function propsOf({ mode, day, sent }: Route, board: Board): Game2048Props {
  const { storageKey, boards, oneTry, anyPosition } = MODES[mode]
  return {
    ...(boards ? optionsOf(mode, board) : day ? { seed: dailySeed(day) } : sent?.game.options),
    // A challenge is played as its sender's game was.
    timeLimit: MODES[sent?.timed ? 'timed' : mode].seconds,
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
  const isUnread = !!route.link && !route.sent
  if (route.resume !== undefined || isUnread) return { mode: 'classic', problem: NO_LIBRARY }
  return { ...route, rival: route.sent, arrival: route.position && { game: route.position } }
}

function bring({ game, entry }: Arrival, api: GameApi, { mode, props }: Visit): void {
  if (MODES[mode].anyPosition) return api.load(game)
  // The board's own save has the win pause and the exact clock as well.
  if (hasAllTurns(api.game, game)) return
  if (entry?.aids.includes('autoplay')) return api.load(game)
  api.resume(game, { elapsed: props.timeLimit && (entry?.elapsed ?? 0) })
}

export function createCurrentGame(address: Address): CurrentGame {
  const { setState, ...store } = createStore(() => BEFORE_OPENING)
  const latest = (): Visit => store.getState().visit
  /** What the latest visit's board is to take in place of its save. It is used once. */
  let arrival: Arrival | 'new deal' | undefined
  let attached: { visit: Visit; api: GameApi; recorder: Recorder } | undefined
  let left: Visit['left']
  /** The codes of the copies moved. Two tabs that discard each other's at once both get them back. */
  const moved = new Set<string>()

  /** The library's code is not part of the first download. Resolves to nothing if it fails. */
  async function ask<T>(
    question: (library: typeof import('./look-up')) => Promise<T>,
  ): Promise<T | undefined> {
    try {
      const answer = await question(await import('./look-up'))
      if (store.getState().libraryFails) setState({ libraryFails: false })
      return answer
    } catch {
      setState({ libraryFails: true })
    }
  }

  function begin(found: Found, isWaiting: boolean): Visit {
    const { arrival: arriving, ...route } = found
    const board = route.board ?? readAddress(lastPlace()).board ?? USUAL_BOARD
    const visit: Visit = {
      ...route,
      number: latest().number + 1,
      board,
      props: isWaiting ? { game: null } : propsOf(route, board),
      left: MODES[route.mode].records && !route.isRematch ? left : undefined,
    }
    arrival = route.isRematch ? 'new deal' : arriving
    setState({ visit })
    return visit
  }

  function remember(visit: Visit): void {
    if (MODES[visit.mode].boards && !visit.problem) rememberPlace(hashOf(visit))
  }

  async function visitRoute(asked: Route): Promise<void> {
    attached?.recorder.note()
    let found: Found = asked
    if (needsLibrary(asked)) {
      const waiting = begin(asked, true)
      const { link } = asked
      const route = (link && (await ask(async ({ readLink }) => readLink(link)))) || asked
      found = (await ask(({ lookUp }) => lookUp(route))) ?? withoutLibrary(route)
      if (latest() !== waiting) return
    }
    const visit = begin(found, false)
    const { records, oneTry, anyPosition } = MODES[visit.mode]
    if (anyPosition && found.arrival) sideGameStart.set(serialize(found.arrival.game))
    remember(visit)
    // A reload must go on with the game, and not bring the link's position or the library's again.
    const settles = asked.resume !== undefined || !oneTry
    if (settles && !visit.problem && hashOf(visit) !== address.get()) address.replace(hashOf(visit))
    left = records ? undefined : { mode: visit.mode, hash: address.get() }
  }

  function open(): Promise<void> {
    const route = readAddress(address.get())
    const isUsual = MODES[route.mode].boards && !route.board && !route.problem
    return visitRoute(isUsual ? { ...route, board: USUAL_BOARD } : route)
  }

  function goTo(hash: string): Promise<void> {
    if (hash !== address.get()) address.push(hash)
    return open()
  }

  /** A board that has a successor deals no new game. */
  function leaveIfRetired({ mode, board: { successor } }: Visit, game: Game): void {
    if (!successor || game.moveCount || !MODES[mode].boards) return
    address.replace(hashOf({ mode, board: successor }))
    void open()
  }

  return {
    ...store,
    enter: () => visitRoute(readAddress(address.get() || lastPlace())),
    open,
    goTo,
    chooseBoard: (board) => goTo(hashOf({ mode: latest().mode, board })),
    attach(visit, api) {
      const recorder = createRecorder(visit, api, () => {
        if (visit === latest()) remember(visit)
        void ask((library) => library.catchUp())
      })
      attached = { visit, api, recorder }
      // A save that holds another board's game gives way. The library has that game.
      if (MODES[visit.mode].boards && dealerOf(api.game) !== visit.board) api.restart()
      if (visit === latest()) {
        if (arrival === 'new deal') api.restart()
        else if (arrival) bring(arrival, api, visit)
        arrival = undefined
        leaveIfRetired(visit, api.game)
      }
      return () => {
        recorder.note()
        attached = undefined
      }
    },
    onEvent(event) {
      attached?.recorder.onEvent(event)
      if (event.type === 'restart') leaveIfRetired(latest(), event.game)
    },
    setElapsed: (seconds) => attached?.recorder.setElapsed(seconds),
    mark: (aid) => attached?.recorder.mark(aid),
    keepSent: (sent) => ask(({ openChallenge }) => openChallenge(sent)),
    async keepCopy(copy) {
      if (!attached || moved.has(serialize(copy))) return
      moved.add(serialize(copy))
      const { api, recorder } = attached
      recorder.note()
      if (await ask(({ keepCopy }) => keepCopy(copy, recorder.entryFor(copy)))) api.discard(copy)
    },
    hide: () => attached?.recorder.note(),
    async catchUp() {
      if (!attached) return
      const { visit, api, recorder } = attached
      const shown = api.game
      recorder.note()
      const copy = await ask(({ copyToPlay }) => copyToPlay(shown, visit.mode))
      // A player who has just undone turns does not want them back.
      if (copy && visit === latest() && api.game === shown && !api.canRedo) bring(copy, api, visit)
    },
    checkDate() {
      const { isCurrentDaily, day } = latest()
      if (isCurrentDaily && attached?.api.game.moveCount === 0 && day !== today()) void open()
    },
  }
}
