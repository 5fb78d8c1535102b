// One player's side of a contest, without React: how things stand, and which round is on the board.
import { endGame, type Game } from '@2048/core'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { listen } from '../listen'
import { createClock, type Reading } from './clock'
import { openRound, RETRY_DELAY_MS, type Contest, type Round } from './round'
import { ask, openCode, type Reply } from './server'
import type { ContestApi, ContestInfo } from './types'
import { forgetUnsent, readUnsent } from './unsent'

const START_ATTEMPTS = 3
const START_DELAY_MS = 1000
const NO_ANSWER = { code: 'unavailable', message: 'The server does not answer.' }
const UNREADABLE = { code: 'invalid-code', message: 'This page cannot open the round.' }

type Dealt = NonNullable<NonNullable<ContestInfo['me']>['round']>

export interface ContestClient {
  store: StoreApi<ContestApi>
  /** Talks to the server and follows the clock, until the result is called. */
  connect(): () => void
}

/** Asking again spends no second try: the server answers with the round that it has dealt. */
async function askForRound(url: string, name?: string, attempt: number = 1): Promise<Reply<Dealt>> {
  const reply = await ask<Dealt>(url, '/rounds', 'POST', { name })
  if (reply.value || reply.refusal || attempt === START_ATTEMPTS) return reply
  await new Promise((resolve) => setTimeout(resolve, START_DELAY_MS))
  return askForRound(url, name, attempt + 1)
}

export function createClient(url: string): ContestClient {
  let round: Round | undefined
  /** Present while the client is in the page. `question` is the latest `GET /`: only it is heard. */
  let connection: { question?: Promise<unknown>; retry?: ReturnType<typeof setTimeout> } | undefined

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
    giveUp,
  }))
  const { getState, setState } = store
  const clock = createClock(showTime)
  const contest: Contest = {
    url,
    getState,
    setState,
    isConnected: () => !!connection,
    closesIn: clock.closesIn,
    refresh,
  }

  /** A round that is over keeps the time that it had left. */
  function showTime({ period, secondsLeft }: Reading): void {
    if (!connection) clock.stop()
    if (!round?.isOpen()) return setState({ period })
    setState({ period, secondsLeft })
    if (secondsLeft === 0 || period === 'closed') giveUp()
  }

  function play(next: Game): void {
    // A timer may be late, so every turn looks at the clock first.
    clock.tick()
    round?.play(next)
  }

  function giveUp(): void {
    if (round?.isOpen()) round.play(endGame(getState().game!))
  }

  /** Shows the round that the server says is under way. */
  function takeRound({ id, code, secondsLeft }: Dealt): void {
    const held = openCode(code)
    if (!held) return setState({ problem: UNREADABLE })
    if (round?.id === id && getState().game) round.catchUp(held)
    else {
      const kept = readUnsent(url)
      round?.close()
      round = openRound(contest, id, held, kept?.id === id ? openCode(kept.code) : undefined)
    }
    clock.setSecondsLeft(secondsLeft)
  }

  /** Turns were left unsent by a page that closed, and their round has ended since. */
  async function reportLateTurns(): Promise<void> {
    const kept = readUnsent(url)
    if (!kept) return
    const { value, refusal } = await ask(url, `/rounds/${kept.id}`, 'PUT', { code: kept.code })
    // A round that is not found is that of another account in this browser.
    if (value || refusal?.current) forgetUnsent(url, kept.code)
    if (refusal?.current) setState({ problem: refusal })
  }

  function takeInfo(info: ContestInfo, ahead: number): void {
    setState(getState().info ? { info } : { info, problem: null })
    if (!round?.isOpen()) {
      setState({ offline: false })
      clock.setSecondsLeft(null)
    }
    clock.setDates(info, ahead)
    if (info.me?.round) takeRound(info.me.round)
    // The round on the board has ended elsewhere. The answer to its code gives the result.
    else if (round?.isOpen()) round.send()
    else if (info.me) void reportLateTurns()
    clock.tick()
  }

  async function refresh(): Promise<void> {
    if (!connection) return
    clearTimeout(connection.retry)
    const question = (connection.question = ask<ContestInfo>(url, ''))
    const { value, refusal = null, ahead = 0 } = await question
    if (connection?.question !== question) return
    if (value) return takeInfo(value, ahead)
    // A round says for itself whether its turns arrive.
    if (!getState().game) setState({ offline: !refusal, problem: refusal })
    connection.retry = setTimeout(refresh, RETRY_DELAY_MS)
  }

  async function start(name?: string): Promise<void> {
    if (getState().starting) return
    setState({ starting: true, problem: null })
    const { value, refusal = NO_ANSWER } = await askForRound(url, name)
    if (value) takeRound(value)
    else setState({ problem: refusal })
    clock.tick()
    setState({ starting: false })
    await refresh()
  }

  const flush = (): void => round?.flush()

  /** Another device may have played meanwhile, and this one's clock may have slept. */
  function catchUp(): void {
    clock.tick()
    flush()
    void refresh()
  }

  return {
    store,
    connect() {
      connection = {}
      catchUp()
      const stops = [
        listen(document, ['visibilitychange'], catchUp),
        listen(window, ['online', 'focus'], catchUp),
        listen(window, ['pagehide'], flush),
      ]
      return () => {
        stops.forEach((stop) => stop())
        clearTimeout(connection?.retry)
        connection = undefined
        clock.stop()
        flush()
      }
    },
  }
}
