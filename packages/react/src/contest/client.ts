// One player's side of a contest, without React. The board never waits for it: a turn is shown at
// once, and the whole code goes to the server a moment later, again and again until it is answered.
import { deserialize, endGame, endReason, serialize, type Game } from '@2048/core'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { continues } from '../controller/compare'
import { listen } from '../listen'
import { ask, type Refusal } from './server'
import type { ContestApi, ContestInfo, ContestState } from './types'
import { forgetUnsent, keepUnsent, readUnsent } from './unsent'

const SEND_DELAY_MS = 1000
const RETRY_DELAY_MS = 2000
/** A request that has waited this long shows that the network is not working. */
const SLOW_MS = 3000
const TICK_MS = 200
const START_ATTEMPTS = 3
/** Offline, play rests here, so that pulling the plug is no way to look far ahead. */
const MOST_UNSENT = 30
/** An HTTP date has no fractions, so a smaller difference between the clocks says nothing. */
const CLOCK_TOLERANCE_MS = 2000

type Dealt = NonNullable<NonNullable<ContestInfo['me']>['round']>

/** The round on the board. It is replaced whenever the server's line of turns is taken for ours. */
interface Round {
  id: string
  /** The latest position that the server is known to have. */
  accepted: Game
  /** By our clock. `Infinity` without a time limit. */
  timeUpAt: number
}

export interface ContestClient {
  store: StoreApi<ContestApi>
  /** Talks to the server and follows the clock, until the result is called. */
  connect(): () => void
}

function open(code: string): Game | undefined {
  const opened = deserialize(code)
  return opened.ok ? opened.value : undefined
}

/** These pass by waiting or by signing in again, so the turns are kept. */
const isPassing = ({ code }: Refusal): boolean => ['too-many-requests', 'sign-in'].includes(code)

export function createClient(url: string): ContestClient {
  let round: Round | undefined
  let serverAhead = 0
  let isConnected = false
  /** Set from a turn until its request is answered, so that one goes out at a time. */
  let sendTimer: ReturnType<typeof setTimeout> | undefined
  let refreshTimer: ReturnType<typeof setTimeout> | undefined

  const store = createStore<ContestApi>(() => ({
    info: null,
    period: 'open',
    starting: false,
    game: null,
    secondsLeft: null,
    result: null,
    unsent: 0,
    offline: false,
    resting: false,
    problem: null,
    start: (name) => void start(name),
    play,
    giveUp() {
      const { game } = store.getState()
      if (game) play(endGame(game))
    },
  }))

  /** One of the contest's dates, by our clock. No time is before or after one that is missing. */
  function timeOf(date?: string | null): number {
    return Date.parse(date ?? '') - serverAhead
  }

  /** Sets the state, with all that follows from it and from the time. */
  function update(changes: Partial<ContestState> = {}): void {
    const before = store.getState()
    const state = { ...before, ...changes }
    const now = Date.now()
    const [opens, closes] = [timeOf(state.info?.opens), timeOf(state.info?.closes)]
    state.period = now >= closes ? 'closed' : now < opens ? 'upcoming' : 'open'
    const isPlaying = round && state.game && !state.result
    if (isPlaying) {
      const left = Math.max(0, Math.ceil((round!.timeUpAt - now) / 1000))
      state.secondsLeft = left < Infinity ? left : null
      if (!left || state.period === 'closed') state.game = endGame(state.game!)
    }
    state.unsent = isPlaying ? state.game!.moveCount - round!.accepted.moveCount : 0
    state.resting = state.offline && state.unsent >= MOST_UNSENT
    const names = Object.keys(state) as (keyof ContestApi)[]
    if (names.some((name) => state[name] !== before[name])) store.setState(state)

    if (!isPlaying || state.game === before.game || state.game === round!.accepted) return
    keepUnsent(url, { id: round!.id, code: serialize(state.game!) })
    // An ending waits for its rank, and the close allows no time for the network.
    if (state.game!.over) void send()
    else sendIn(closes - now < 2 * SEND_DELAY_MS ? 0 : SEND_DELAY_MS)
  }

  function play(next: Game): void {
    update()
    const { game, result, resting } = store.getState()
    if (!game || result || endReason(game) === 'ended' || !continues(next, game)) return
    if (resting && next.moveCount > game.moveCount) return
    update({ game: next })
  }

  function sendIn(delay: number): void {
    if (isConnected) sendTimer ??= setTimeout(send, delay)
  }

  /** Sends the game now. A request that crosses another does no harm: the server has the longer. */
  async function send(): Promise<void> {
    const { game, result } = store.getState()
    const sentFor = round
    if (!sentFor || !game || result) return
    clearTimeout(sendTimer)
    const code = serialize(game)
    const slow = (sendTimer = setTimeout(() => update({ offline: true }), SLOW_MS))
    const { value, refusal } = await ask<{ score: number; over: boolean; rank: number | null }>(
      url,
      `/rounds/${sentFor.id}`,
      'PUT',
      { code },
    )
    clearTimeout(slow)
    if (sendTimer === slow) sendTimer = undefined
    if (round !== sentFor || store.getState().result) return
    if (!value && (!refusal || isPassing(refusal))) {
      update({ offline: true, problem: refusal ?? null })
      return sendIn(RETRY_DELAY_MS)
    }
    forgetUnsent(url, code)
    if (refusal) return yieldTo(refusal)

    const { score, over, rank } = value!
    const { game: latest, offline, problem } = store.getState()
    if (continues(game, sentFor.accepted)) sentFor.accepted = game
    if (over) {
      update({
        offline: false,
        result: { score, rank },
        game: latest!.over ? latest : endGame(game),
      })
      return refresh()
    }
    update({ offline: false, problem: offline ? null : problem })
    if (latest !== game) sendIn(SEND_DELAY_MS)
  }

  /** The server will not have our turns, so the board goes back to what it has. */
  async function yieldTo(problem: Refusal): Promise<void> {
    forgetUnsent(url, serialize(store.getState().game!))
    const game = problem.current ? open(problem.current) : undefined
    round = game && { ...round!, accepted: game }
    update({ game: game ?? null, problem, offline: false })
    // The answer to its own code says whether the round is over.
    await (game ? send() : refresh())
  }

  /** Shows the round that the server says is under way, unless the board is as far or further. */
  function takeRound({ id, code, secondsLeft }: Dealt): void {
    const timeUpAt = Date.now() + (secondsLeft ?? Infinity) * 1000
    const accepted = open(code)
    if (!accepted)
      return update({
        problem: { code: 'invalid-code', message: 'This page cannot open the round.' },
      })
    const kept = readUnsent(url)
    const ours = round?.id === id ? store.getState().game : kept?.id === id && open(kept.code)
    // If ours went another way, the server refuses it, and the player is told.
    const isBehind = !ours || (continues(accepted, ours) && !continues(ours, accepted))
    if (round?.id === id && !isBehind) return void (round.timeUpAt = timeUpAt)
    round = { id, accepted, timeUpAt }
    update({ game: isBehind ? accepted : ours, result: null })
  }

  /** Turns were left unsent by a page that closed, and their round has ended since. */
  async function reportLateTurns(): Promise<void> {
    const kept = readUnsent(url)
    if (!kept) return
    const { value, refusal } = await ask(url, `/rounds/${kept.id}`, 'PUT', { code: kept.code })
    // A round that is not found is that of another account in this browser.
    if (value || refusal?.current) forgetUnsent(url, kept.code)
    if (refusal?.current) update({ problem: refusal })
  }

  async function refresh(): Promise<void> {
    clearTimeout(refreshTimer)
    const askedFor = round
    const { value: info, refusal = null, ahead = 0 } = await ask<ContestInfo>(url, '')
    if (round !== askedFor) return
    if (!info) {
      if (!round) update({ offline: !refusal, problem: refusal })
      clearTimeout(refreshTimer)
      if (isConnected) refreshTimer = setTimeout(refresh, RETRY_DELAY_MS)
      return
    }
    serverAhead = Math.abs(ahead) > CLOCK_TOLERANCE_MS ? ahead : 0
    update(store.getState().info ? { info } : { info, problem: null })
    if (!round) update({ offline: false })
    if (info.me?.round) takeRound(info.me.round)
    // A round on the board has ended elsewhere. The answer to its code gives the result.
    else if (round) await send()
    else if (info.me) await reportLateTurns()
  }

  async function start(name?: string): Promise<void> {
    if (store.getState().starting) return
    update({ starting: true, problem: null })
    // Asking again spends no second try: the server answers with the round that it has dealt.
    let reply = await ask<Dealt>(url, '/rounds', 'POST', { name })
    for (let attempt = 1; attempt < START_ATTEMPTS && !reply.value && !reply.refusal; attempt++) {
      await new Promise((resolve) => setTimeout(resolve, SEND_DELAY_MS))
      reply = await ask<Dealt>(url, '/rounds', 'POST', { name })
    }
    if (reply.value) takeRound(reply.value)
    const failure = { code: 'unavailable', message: 'The server does not answer.' }
    update({
      starting: false,
      problem: reply.value ? store.getState().problem : (reply.refusal ?? failure),
    })
    await refresh()
  }

  function sendIfUnsent(): void {
    if (round && store.getState().game !== round.accepted) void send()
  }

  /** Another device may have played meanwhile, and this one's clock may have slept. */
  function catchUp(): void {
    sendIfUnsent()
    void refresh()
  }

  return {
    store,
    connect() {
      isConnected = true
      catchUp()
      const ticker = setInterval(() => update(), TICK_MS)
      const stops = [
        listen(document, ['visibilitychange'], catchUp),
        listen(window, ['online', 'focus'], catchUp),
        listen(window, ['pagehide'], sendIfUnsent),
      ]
      return () => {
        isConnected = false
        stops.forEach((stop) => stop())
        clearInterval(ticker)
        clearTimeout(refreshTimer)
        sendIfUnsent()
      }
    },
  }
}
