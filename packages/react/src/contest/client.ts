// One player's side of a contest, without React. What the page shows is worked out in `publish` alone,
// from the server's latest word, the round on the board and the time.
import {
  suppliedLeft,
  type Entry,
  type Info,
  type Live,
  type LiveRound,
  type Progress,
  type Refused,
  type ScorePage,
} from '@2048/core/internal'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { listen } from '../listen'
import { countdownOf, nextTick, periodOf, secondsLeftOf, secondsOfNextRound } from './clock'
import { followLive } from './live'
import { openRound, type Host, type Round } from './round'
import { createServer, type Reply } from './server'
import { createStandings } from './standings'
import { becomeGuest, canStore, forgetUnsent, guestHeaders, readUnsent } from './stored'
import type { ContestApi, ContestState } from './types'

const ATTEMPTS = 3
const ATTEMPT_DELAY_MS = 1000
const NO_ANSWER: Refused = { code: 'unavailable', message: 'The server does not answer.' }

const LOADING: ContestState = {
  info: null,
  period: 'open',
  starting: false,
  game: null,
  secondsLeft: null,
  roundSeconds: null,
  countdown: null,
  live: null,
  result: null,
  unsent: 0,
  offline: false,
  resting: false,
  forgetful: false,
  problem: null,
}

export interface ContestClient {
  store: StoreApi<{ api: ContestApi; list?: ScorePage }>
  showMore(): void
  /** Talks to the server and follows the clock in `page`, until the result is called. */
  connect(page: Window): () => void
}

/** Whether the terms that a request was refused by have changed since. */
function isLifted({ code }: Refused, info: Info): boolean {
  if (code === 'not-open' || code === 'closed') return periodOf(info, info.now) === 'open'
  if (code === 'no-tries') return info.me?.triesLeft !== 0
  if (code === 'not-joining') return info.joining
  return code === 'blocked' && !info.blocked
}

/** `rows` is how much of the leaderboard the page shows. */
export function createClient(url: string, rows: number): ContestClient {
  const server = createServer(url, () => guestHeaders(url))
  const standings = createStandings(server, rows, takeInfo)
  const host: Host = { url, server, isConnected: () => !!connection, onChange: takeAnswer }

  /** Present while the client is in a page. */
  let connection: { page: Window; isStoring: boolean; stopLive?: () => void } | undefined
  let tick: ReturnType<typeof setTimeout> | undefined
  let round: Round | undefined
  /** The latest word on the live round, why a later question went unanswered, and whether a deal is awaited. */
  let live: Pick<Reply<Live>, 'value' | 'failure'> & { isEntering?: boolean } = {}
  /** Whether the player's own Start is unanswered. */
  let starting = false
  /** The server's latest refusal. It stays until the player asks for something, or gets another round. */
  let refused: Refused | undefined

  const actions: Omit<ContestApi, keyof ContestState> = {
    start: (name, fields) => void start({ name, fields }),
    play: (game) => round?.play(game),
    giveUp: () => round?.giveUp(),
    rename: (name) => request('/player', { name }),
    leave: () => request('/player/leave', {}),
  }
  const store: ContestClient['store'] = createStore(() => ({ api: { ...LOADING, ...actions } }))

  function stateOf(info: Info): ContestState {
    const now = server.now()
    const view = round?.view()
    const countdown = info.me?.joined ? countdownOf(info, now) : null
    const game = view?.game ?? null
    // A round says for itself whether its turns arrive.
    const failure = view?.isOpen ? view.failure : (standings.read().failure ?? live.failure)
    return {
      info,
      period: periodOf(info, now),
      starting: starting || (!!live.isEntering && !countdown && !view?.isOpen),
      game,
      secondsLeft: game && secondsLeftOf(info, view!.endsAt, view!.at),
      roundSeconds: secondsOfNextRound(info, now),
      countdown,
      live: live.value ?? null,
      result: game && !view!.isOpen ? resultOf(game.score, info.me?.rank ?? null) : null,
      unsent: view?.unsent ?? 0,
      offline: !!failure,
      resting: !!game && !game.over && suppliedLeft(game) === 0,
      forgetful: !!connection && !connection.isStoring && !info.signIn && !info.me,
      problem: failure?.cause ?? refused ?? null,
    }
  }

  /** The same object while it says the same, so that a host's effect runs once for each result. */
  function resultOf(score: number, rank: number | null): ContestState['result'] {
    const { result } = store.getState().api
    return result?.score === score && result.rank === rank ? result : { score, rank }
  }

  function publish(): void {
    const { info, list, failure } = standings.read()
    const waiting = { starting, offline: !!failure, problem: failure?.cause ?? refused ?? null }
    store.setState({
      api: { ...(info ? stateOf(info) : { ...LOADING, ...waiting }), ...actions },
      list,
    })

    clearTimeout(tick)
    if (!info || !connection) return
    round?.checkTime()
    const view = round?.view()
    const delay = nextTick(info, view?.isOpen ? view.endsAt : null, server.now())
    if (delay) tick = setTimeout(publish, delay)
  }

  function takeInfo(info?: Info): void {
    if (info) {
      if (refused && isLifted(refused, info)) refused = undefined
      takeRound(info)
      watchLive(info)
      void sendLateTurns(info)
    }
    publish()
  }

  function takeRound({ rules, me }: Info): void {
    if (me?.round && me.round.id === round?.id) round.catchUp(me.round)
    else if (me?.round) {
      round?.close()
      refused = undefined
      round = openRound(host, rules, me.round)
    }
    // The round on the board has ended elsewhere, or is gone. The answer to its turns says which.
    else if (round?.view().isOpen) round.send()
    else if (round?.id !== me?.lastRound?.id) round = undefined
  }

  function takeAnswer({
    progress,
    refusal,
  }: { progress?: Progress; refusal?: Refused } = {}): void {
    // An accepted turn shows that the player has gone on from the server's board.
    if (progress && refused?.code === 'diverged') refused = undefined
    refused = refusal ?? refused
    if (!round?.view().game) round = undefined
    if (progress?.info) return standings.replace(progress.info)
    const { me, closes, live: isLive } = standings.read().info!
    if (progress && me && progress.score > (me.best ?? 0)) {
      standings.amend((info) => ({ ...info, me: { ...me, best: progress.score } }))
    }
    const hasCloseMoved = progress && closes && (progress.endsAt ?? Infinity) > Date.parse(closes)
    // The first accepted turn puts a player on the leaderboard. A live room would all ask at once.
    const isNewcomer = !!progress?.moveCount && me?.rank === null && !isLive
    if (refusal || hasCloseMoved || isNewcomer) standings.refresh()
    publish()
  }

  /** A page closed with turns unsent, and their round has ended since. */
  async function sendLateTurns({ me }: Info): Promise<void> {
    const stored = readUnsent(url)
    // Any other round's are those of another account in this browser.
    if (!stored || stored.id !== me?.lastRound?.id || stored.id === round?.id) return
    const { from, turns } = stored
    const { failure, refusal } = await server.ask(`/rounds/${stored.id}`, 'PUT', { from, turns })
    if (failure) return
    forgetUnsent(url, stored)
    refused = refusal ?? refused
    publish()
  }

  function watchLive({ live: isLive, me, blocked }: Info): void {
    if (!connection) return
    if (isLive && me?.joined && !me.needsFields && !blocked) {
      connection.stopLive ??= followLive(
        { server, onLive, onInfo: standings.replaceAtDeal, onEntering },
        connection.page,
      )
    } else {
      connection.stopLive?.()
      connection.stopLive = undefined
      live = {}
    }
  }

  function onLive({ value, failure }: Reply<Live>): void {
    const before = live.value?.liveRound
    live = { ...live, value: value ?? live.value, failure }
    if (value) {
      const { liveRound } = value
      standings.amend((info) => ({ ...info, liveRound }))
      const hasChanged =
        liveRound?.phase !== before?.phase || liveRound?.startsAt !== before?.startsAt
      if (hasChanged) enterPhase(liveRound?.phase)
    }
    publish()
  }

  function enterPhase(phase?: LiveRound['phase']): void {
    // The last round makes way for the next.
    if (phase === 'countdown' && !round?.view().isOpen) round = refused = undefined
    else if (phase !== 'playing') {
      // The organiser may have ended the round early. Its code and the last places come at its end.
      round?.send()
      standings.refresh()
    }
  }

  function onEntering(isEntering: boolean): void {
    live = { ...live, isEntering }
    publish()
  }

  /** Each of these requests is safe to repeat: a second start gets the round that the first was dealt. */
  async function request(path: string, entry: Entry, attempt = 1): Promise<boolean> {
    refused = undefined
    publish()
    const { value, refusal, failure } = await server.ask<Info>(path, 'POST', entry)
    if (value) {
      standings.replace(value)
      return true
    }
    if (failure && attempt < ATTEMPTS) {
      await new Promise((resolve) => setTimeout(resolve, ATTEMPT_DELAY_MS))
      return request(path, entry, attempt + 1)
    }
    refused = refusal ?? failure?.cause ?? NO_ANSWER
    // What the page showed may be out of date, or the round may have been dealt after all.
    standings.refresh()
    publish()
    return false
  }

  async function start(entry: Entry): Promise<void> {
    if (starting) return
    starting = true
    if (entry.name !== undefined) becomeGuest(url)
    await request('/rounds', entry)
    starting = false
    publish()
  }

  const flush = (): void => round?.flush()

  return {
    store,
    showMore: standings.showMore,
    connect(page) {
      connection = { page, isStoring: canStore() }
      flush()
      const stops = [
        standings.start(page),
        listen(page, ['visibilitychange', 'pagehide', 'online', 'focus'], flush),
      ]
      return () => {
        stops.forEach((stop) => stop())
        connection?.stopLive?.()
        connection = undefined
        clearTimeout(tick)
        flush()
      }
    },
  }
}
