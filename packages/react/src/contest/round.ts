// The round on the board, and the sending of its turns. A turn is shown at once, and goes to the server
// a moment later, again and again until it is answered. Each answer brings the tiles of more slides.
//
//   idle ── a turn ──> due ── a second, an ending, ten slides, or the page hides ──> sending ──> idle
//   sending ── no answer, or more turns meanwhile ──> due
//   sending ── the round is over ──> over
//   sending ── the server has no such round ──> gone
import { deserialize, endGame, hasAllTurns, type Game, type GameOptions } from '@2048/core'
import {
  historyOf,
  includesTurns,
  internalOf,
  openSupplied,
  replay,
  splitTurns,
  SUPPLIED_SLIDES,
  suppliedLeft,
  supply,
  type Progress,
  type Refused,
  type Round as Held,
  type Turns,
} from '@2048/core/internal'
import { failure, type Failure, type Server } from './server'
import { forgetUnsent, keepUnsent, readUnsent, type Unsent } from './stored'

type Phase = 'idle' | 'due' | 'sending' | 'over' | 'gone'

const SEND_DELAY_MS = 1000
/** A quick player's turns go sooner, so that more tiles come before these run out. */
const LOW_SUPPLY = SUPPLIED_SLIDES - 10
/** A request that has waited this long shows that the network is not working. */
const SLOW_MS = 3000

const DIVERGED: Refused = { code: 'diverged', message: 'The round went on elsewhere.' }

/** What a round needs of the contest that it is part of. */
export interface Host {
  url: string
  server: Server
  /** Whether it is in the page. While it is not, no timer starts a request. */
  isConnected(): boolean
  /** The round's view has changed, perhaps by this answer of the server's. */
  onChange(answer?: { progress?: Progress; refusal?: Refused }): void
}

export interface RoundView {
  /** `null` once the server has no such round. */
  game: Game | null
  isOpen: boolean
  endsAt: number | null
  /** The time that its clock shows: now, or the moment at which it was over. */
  at: number
  unsent: number
  failure?: Failure
}

export interface Round {
  readonly id: string
  view(): RoundView
  /** Takes the game's next position, if the round allows it. */
  play(next: Game): void
  giveUp(): void
  /** Takes the round as the server has it, if that is further along our turns. */
  catchUp(held: Held): void
  /** Asks now how the round stands, with any turns that the server lacks. */
  send(): void
  /** Sends now, if the server lacks a turn. */
  flush(): void
  /** Sends the last turns if the time is up. */
  checkTime(): void
  /** Another round takes the board. */
  close(): void
}

const turnsOf = (game: Game): Turns => ({
  history: historyOf(game),
  ended: !!internalOf(game).ended,
})

/** Puts a round on the board, with any turns that a closed page left unsent. */
export function openRound(host: Host, rules: GameOptions, dealt: Held): Round {
  const { url, server } = host
  const { id } = dealt
  const gameOf = ({ position, spawns }: Pick<Held, 'position' | 'spawns'>): Game =>
    openSupplied({ ...rules, seed: id }, position!, spawns)

  let game = gameOf(dealt)
  /** The player's turns. A page of an earlier release may have left more than `game` has tiles for. */
  let played = turnsOf(game)
  let accepted = game.moveCount
  let { endsAt } = dealt
  /** The deadline that the server has been asked about, once it had passed. */
  let checkedEnd: number | null = null
  let overAt: number | undefined
  let failed: Failure | undefined
  /** A new object at each change of phase, by which an answer can tell that it is out of date. */
  let current: { phase: Phase; timer?: ReturnType<typeof setTimeout> } = { phase: 'idle' }
  /** `game` as it looks when its time is up. The close may yet move, so `game` itself is not ended. */
  let expired: { of: Game; game: Game } | undefined

  const isOpen = (): boolean => !['over', 'gone'].includes(current.phase)
  const isTimeUp = (): boolean => server.now() >= (endsAt ?? Infinity)
  const hasUnsent = (): boolean => game.moveCount > accepted || played.ended

  const unsentOf = ({ history, ended }: Turns): Unsent => ({
    id,
    from: accepted,
    turns: splitTurns(history).slice(accepted).join(''),
    end: ended,
  })

  function enter(phase: Phase, then?: () => void, delay?: number): void {
    clearTimeout(current.timer)
    current = { phase, timer: then && host.isConnected() ? setTimeout(then, delay) : undefined }
  }

  function shown(): Game {
    if (game.over || !isTimeUp()) return game
    if (expired?.of !== game) expired = { of: game, game: endGame(game) }
    return expired.game
  }

  /** Brings `game` up to `played`, as far as its tiles go. */
  function replayPlayed(): void {
    game = replay(game, played.history.slice(historyOf(game).length), Infinity)
    if (played.ended && historyOf(game) === played.history) game = endGame(game)
  }

  function sendSoon(): void {
    const isUrgent = suppliedLeft(game)! <= LOW_SUPPLY && current.phase !== 'sending' && !failed
    if (game.over || isUrgent) void send()
    else if (current.phase === 'idle') enter('due', send, SEND_DELAY_MS)
  }

  function onSlow(): void {
    failed ??= failure()
    host.onChange()
  }

  /** A request may overtake another. That does no harm, since the server skips the turns that it has. */
  async function send(): Promise<void> {
    if (!isOpen()) return recall()
    const sent = turnsOf(game)
    const { from, turns, end } = unsentOf(sent)
    const wasTimeUp = isTimeUp()
    enter('sending', onSlow, SLOW_MS)
    const sending = current
    const reply = await server.ask<Progress>(`/rounds/${id}`, 'PUT', { from, turns, end })
    if (current !== sending) return
    const { value: progress, refusal } = reply
    failed = reply.failure
    if (progress) takeProgress(progress, wasTimeUp)
    else if (refusal) takeRefusal(refusal)
    else enter('due', send, failed!.retryIn)
    host.onChange({ progress, refusal })
  }

  function takeProgress(progress: Progress, wasTimeUp: boolean): void {
    const { moveCount, spawns, position } = progress
    endsAt = progress.endsAt
    // The server refuses any turns that were made meanwhile, and then the player is told.
    if (progress.over) return moveCount < game.moveCount ? void send() : finish(progress)
    enter('idle')
    if (position) {
      // If turns that we have made since went another way, the server will refuse them.
      catchUp({ ...progress, position })
    } else {
      forgetUnsent(url, unsentOf(played))
      accepted = moveCount
      game = supply(game, moveCount, spawns)
      replayPlayed()
      if (hasUnsent()) keepUnsent(url, unsentOf(played))
    }
    // The close has not moved, so there is no need to sit out the server's grace.
    if (wasTimeUp && isTimeUp() && !hasUnsent()) giveUp()
    else if (hasUnsent()) sendSoon()
  }

  /** The server will not have our turns, so the board goes back to what it has. */
  function takeRefusal({ round }: Refused): void {
    if (round?.over) finish(round)
    else if (round) takeServers(round)
    else {
      forgetUnsent(url, unsentOf(played))
      enter('gone')
    }
  }

  function finish({ code, position }: Pick<Progress, 'code' | 'position'>): void {
    forgetUnsent(url, unsentOf(played))
    const opened = deserialize(code ?? '')
    const last = opened.ok ? opened.value : position ? gameOf({ position, spawns: [] }) : game
    game = last.over ? last : endGame(last)
    overAt ??= server.now()
    enter('over')
  }

  /** A live round has its code only once its time is up for everyone. */
  async function recall(): Promise<void> {
    if (current.phase !== 'over' || suppliedLeft(game) === undefined) return
    const content = { from: game.moveCount, turns: '' }
    const { value } = await server.ask<Progress>(`/rounds/${id}`, 'PUT', content)
    if (!value?.code || current.phase !== 'over') return
    finish(value)
    host.onChange()
  }

  function takeServers(held: Held): void {
    forgetUnsent(url, unsentOf(played))
    game = gameOf(held)
    played = turnsOf(game)
    accepted = game.moveCount
    failed = undefined
    enter('idle')
  }

  function catchUp(held: Held): void {
    if (!isOpen()) return
    endsAt = held.endsAt
    const isAhead = held.moveCount > game.moveCount
    if (isAhead && includesTurns(turnsOf(gameOf(held)), played)) takeServers(held)
  }

  function take(next: Game): void {
    game = next
    played = turnsOf(next)
    keepUnsent(url, unsentOf(played))
    sendSoon()
    host.onChange()
  }

  function giveUp(): void {
    if (isOpen() && !played.ended) take(endGame(game))
  }

  /** Takes up the turns that a closed page left, unless another device has played others since. */
  function resume(stored: Unsent): void {
    const before = splitTurns(played.history).slice(0, stored.from).join('')
    const left = { history: before + stored.turns, ended: !!stored.end }
    forgetUnsent(url, stored)
    if (includesTurns(played, left)) return
    if (!left.history.startsWith(played.history)) {
      return queueMicrotask(() => host.onChange({ refusal: DIVERGED }))
    }
    played = left
    replayPlayed()
    keepUnsent(url, unsentOf(played))
    sendSoon()
  }

  const stored = readUnsent(url)
  if (stored?.id === id) resume(stored)

  return {
    id,
    view: () => ({
      game: current.phase === 'gone' ? null : shown(),
      isOpen: isOpen(),
      endsAt,
      at: overAt ?? server.now(),
      unsent: isOpen() ? game.moveCount - accepted : 0,
      failure: failed,
    }),
    play(next) {
      const isBehind = historyOf(game) !== played.history
      if (!isOpen() || isTimeUp() || isBehind || !hasAllTurns(next, game)) return
      // The host's game may be from before the latest tiles came, so only its turns are taken.
      const { history, ended } = turnsOf(next)
      const own = replay(game, history.slice(played.history.length), Infinity)
      if (ended || own !== game) take(ended ? endGame(own) : own)
    },
    giveUp,
    catchUp,
    send: () => void send(),
    flush() {
      if (isOpen() && hasUnsent()) void send()
    },
    checkTime() {
      if (!isOpen() || !isTimeUp() || checkedEnd === endsAt) return
      checkedEnd = endsAt
      void send()
    },
    close: () => enter('gone'),
  }
}
