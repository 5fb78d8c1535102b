// A player's side of live rounds: watching for the next, and asking for its deal when it starts.
import type { Info, Live, LiveRound } from '@2048/core/internal'
import { createPoll } from './poll'
import type { Reply, Server } from './server'

const POLL_MS = 1000
/** After a request for the deal that failed, or came a moment early. */
const AGAIN_MS = 250

/** What following live rounds needs of the contest. */
export interface Host {
  server: Server
  onLive(reply: Reply<Live>): void
  onInfo(info: Info): void
  /** Says whether the page is still asking for a round's deal. */
  onEntering(isEntering: boolean): void
}

/** Follows the contest's live rounds in `page`, until the result is called. */
export function followLive(host: Host, page: Window): () => void {
  const { server, onLive, onInfo, onEntering } = host
  /** The round that the player is entering, or has entered. */
  let entry: { startsAt: number; timer?: ReturnType<typeof setTimeout> } | undefined

  /** The first request is made during the countdown, which spreads the players' writes over it. */
  async function askForDeal(own: NonNullable<typeof entry>): Promise<void> {
    const isDue = server.now() >= own.startsAt
    // The lobby says why a player cannot have a round, so a refusal needs no notice.
    const { value, failure } = await server.ask<Info>('/rounds', 'POST', {})
    if (entry !== own) return
    if (value) onInfo(value)
    const isWaiting = failure || (!value?.me?.round && value?.liveRound?.phase === 'countdown')
    if (entry !== own || !isWaiting) return onEntering(false)
    const wait = isDue ? (failure ? POLL_MS : AGAIN_MS) : own.startsAt - server.now()
    own.timer = setTimeout(askForDeal, wait, own)
  }

  function leaveRound(): void {
    clearTimeout(entry?.timer)
    entry = undefined
  }

  function follow(round: LiveRound | null): void {
    const isOn = round?.phase === 'countdown' || round?.phase === 'playing'
    if (isOn && round.startsAt === entry?.startsAt) return
    leaveRound()
    onEntering(isOn)
    if (isOn) void askForDeal((entry = { startsAt: round.startsAt }))
  }

  const poll = createPoll(
    () => server.ask<Live>('/live'),
    (reply) => {
      const { value, failure } = reply
      onLive(reply)
      if (value) follow(value.liveRound)
      return failure?.cause?.retryAfter ? failure.retryIn : POLL_MS
    },
  )

  const stop = poll.start(page)
  return () => {
    stop()
    leaveRound()
  }
}
