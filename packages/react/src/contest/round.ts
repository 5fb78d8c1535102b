// The round on the board, and the sending of its turns. The board never waits: a turn is shown at
// once, and the whole code goes to the server a moment later, again and again until it is answered.
//
//   idle ── a turn ──> due ── a second, an ending, or the page hides ──> sending ──> idle
//   sending ── no answer, or more turns meanwhile ──> due
//   sending ── the round is over, or the server has no such round ──> closed
import { endGame, endReason, serialize, type Game } from '@2048/core'
import { continues } from '../controller/compare'
import { ask, openCode, type Refusal, type Reply } from './server'
import type { ContestState } from './types'
import { forgetUnsent, keepUnsent } from './unsent'

type Phase = 'idle' | 'due' | 'sending' | 'closed'

const SEND_DELAY_MS = 1000
export const RETRY_DELAY_MS = 2000
/** A request that has waited this long shows that the network is not working. */
const SLOW_MS = 3000
/** Offline, play rests here, so that pulling the plug is no way to look far ahead. */
const MOST_UNSENT = 30

/** These pass by waiting or by signing in again, so the turns are kept. */
const isPassing = ({ code }: Refusal): boolean => ['too-many-requests', 'sign-in'].includes(code)

/** The server's answer to a game that it has accepted. */
interface Progress {
  score: number
  over: boolean
  rank: number | null
}

/** What a round needs of the contest that it is part of. */
export interface Contest {
  url: string
  getState(): ContestState
  setState(changes: Partial<ContestState>): void
  /** Whether it is in the page. While it is not, no timer starts a request. */
  isConnected(): boolean
  /** The milliseconds until it closes. */
  closesIn(): number
  /** Asks the server how things stand. */
  refresh(): void
}

export interface Round {
  readonly id: string
  isOpen(): boolean
  /** Takes the game's next position, if the round allows it. */
  play(next: Game): void
  /** Takes the position that the server has, if that is further along ours. */
  catchUp(held: Game): void
  /** Sends the game now. The answer says whether the round is over. */
  send(): void
  /** Sends it now, if the server lacks a turn. */
  flush(): void
  /** Another round takes the board. */
  close(): void
}

/** Puts a round on the board: as the server has it, or with the turns that a closed page left unsent. */
export function openRound(contest: Contest, id: string, dealt: Game, unsent: Game = dealt): Round {
  const { url } = contest
  /** The latest position that the server is known to have. */
  let accepted = dealt
  /** A new object for each stay in a phase, by which an answer can tell that it is out of date. */
  let stay: { phase: Phase; timer?: ReturnType<typeof setTimeout> } = { phase: 'idle' }

  const shown = (): Game => contest.getState().game!
  const isOpen = (): boolean => stay.phase !== 'closed'

  function enter(phase: Phase, then?: () => void, delay?: number): void {
    clearTimeout(stay.timer)
    stay = { phase, timer: then && contest.isConnected() ? setTimeout(then, delay) : undefined }
  }

  function show(changes: Partial<ContestState>): void {
    const { game, offline } = { ...contest.getState(), ...changes }
    const unsent = isOpen() ? game!.moveCount - accepted.moveCount : 0
    contest.setState({ ...changes, unsent, resting: offline && unsent >= MOST_UNSENT })
  }

  /** An ending waits for its rank, and the contest's close allows no time for the network. */
  function sendSoon(): void {
    if (shown().over) void send()
    else if (stay.phase !== 'idle') return
    else enter('due', send, contest.closesIn() < 2 * SEND_DELAY_MS ? 0 : SEND_DELAY_MS)
  }

  /** A request may overtake another. That does no harm, since the server keeps the longer game. */
  async function send(): Promise<void> {
    if (!isOpen()) return
    const game = shown()
    enter('sending', () => show({ offline: true }), SLOW_MS)
    const sending = stay
    const reply = await ask<Progress>(url, `/rounds/${id}`, 'PUT', { code: serialize(game) })
    if (stay === sending) takeReply(game, reply)
  }

  function takeReply(sent: Game, { value, refusal }: Reply<Progress>): void {
    if (value) takeProgress(sent, value)
    else if (refusal && !isPassing(refusal)) takeRefusal(refusal)
    else {
      enter('due', send, RETRY_DELAY_MS)
      show({ offline: true, problem: refusal ?? null })
    }
  }

  function takeProgress(sent: Game, { score, over, rank }: Progress): void {
    const { offline, problem } = contest.getState()
    const online = { offline: false, problem: offline ? null : problem }
    forgetUnsent(url, serialize(sent))
    accepted = sent
    enter(over ? 'closed' : 'idle')
    if (over) {
      show({ ...online, result: { score, rank }, game: shown().over ? shown() : endGame(sent) })
      contest.refresh()
    } else {
      show(online)
      if (shown() !== sent) sendSoon()
    }
  }

  /** The server will not have our turns, so the board goes back to what it has. */
  function takeRefusal(problem: Refusal): void {
    takeServers(openCode(problem.current), { problem })
    contest.refresh()
  }

  function takeServers(game: Game | undefined, changes?: Partial<ContestState>): void {
    forgetUnsent(url, serialize(shown()))
    accepted = game ?? accepted
    enter(game ? 'idle' : 'closed')
    show({ ...changes, game: game ?? null, offline: false })
  }

  /** If ours went another way, it stays: the server will refuse it, and the player is told. */
  function catchUp(held: Game): void {
    if (isOpen() && held.moveCount > shown().moveCount && continues(held, shown()))
      takeServers(held)
  }

  show({ game: unsent, result: null, offline: false })
  catchUp(dealt)
  if (shown() !== accepted) sendSoon()

  return {
    id,
    isOpen,
    play(next) {
      if (!isOpen() || endReason(shown()) === 'ended' || !continues(next, shown())) return
      if (contest.getState().resting && next.moveCount > shown().moveCount) return
      keepUnsent(url, { id, code: serialize(next) })
      show({ game: next })
      sendSoon()
    },
    catchUp,
    send,
    flush() {
      if (shown() !== accepted) void send()
    },
    close: () => enter('closed'),
  }
}
