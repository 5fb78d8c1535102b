// The rules of a contest: who may start a round, what a round accepts, and when it is over.
import { randomBytes } from 'node:crypto'
import { createGame, serialize, type Game } from '@2048/core'
import { LRUCache } from 'lru-cache'
import type { Round } from './database'
import { GRACE_SECONDS } from './limits'
import { Refusal } from './refusal'
import { fixedRules, type Settings } from './settings'
import type { Changes, Store } from './store'
import { canGoOn, continues, playOn, positionOf, readTurns, turnsOf, type Turns } from './turns'

/** A round under way, for its own player. */
interface OwnRound {
  id: string
  code: string
  secondsLeft: number | null
}

/** What a player may know of their own tries. */
interface Me {
  name: string
  triesLeft: number | null
  best: number | null
  rank: number | null
  round: OwnRound | null
}

interface Progress {
  score: number
  over: boolean
  rank: number | null
}

export interface Rounds {
  /** Refuses if the contest was played by other rules. Whatever else is asked, ask this first. */
  checkRules(): Promise<void>
  isUnderWay(round: Round): boolean
  /** `name` is the host's for the player. Without it or a round, nobody is known: `null`. */
  describe(player: string, name?: string): Promise<Me | null>
  /** The round under way, or a new one. `nameFor` is asked only then, with the last try's name. */
  start(player: string, nameFor: (last?: string) => Promise<string>): Promise<OwnRound>
  accept(player: string, id: string, code: string): Promise<Progress>
}

/** Some 5,000 rounds of 1,000 turns. */
const REMEMBERED_CHARACTERS = 16_000_000

const secret = (): string => randomBytes(16).toString('hex')

/** The columns that follow from a round's game. */
function columnsOf(
  game: Game,
  code: string = serialize(game),
): Pick<Round, 'code' | 'game' | 'score' | 'top_tile' | 'moves'> {
  return {
    code,
    game: canGoOn(game) ? positionOf(game) : null,
    score: game.score,
    top_tile: Math.max(0, ...game.tiles.map(({ value }) => value)),
    moves: game.moveCount,
  }
}

/** For turns that the round lacks and cannot take. Giving up one that is over asks for nothing. */
function refuseTurns(round: Round, sent: Turns, held: Turns): void {
  const details = { current: round.code }
  if (!continues(sent, held)) {
    const message = 'This round has gone another way, perhaps on another device.'
    throw new Refusal('diverged', message, details)
  }
  if (sent.history !== held.history) throw new Refusal('round-over', 'This round is over.', details)
}

export function createRounds(settings: Settings, store: Store): Rounds {
  const { id: contest, rules, timeLimit = Infinity, tries = Infinity } = settings
  const opens = settings.opens?.getTime() ?? -Infinity
  const closes = settings.closes?.getTime() ?? Infinity
  const ourRules = fixedRules(settings)
  let rulesAgree = false
  let lastMicrosecond = 0
  /** Rounds as this process last wrote them, which spares most turns a read. */
  const written = new LRUCache<string, { round: Round; turns: Turns }>({
    maxSize: REMEMBERED_CHARACTERS,
    sizeCalculation: ({ round, turns }) =>
      round.game!.length + turns.code.length + turns.history.length,
  })

  async function checkRules(): Promise<void> {
    if (rulesAgree) return
    const played = await store.rules()
    rulesAgree = played === ourRules
    if (rulesAgree || played === undefined) return
    throw new Refusal(
      'other-rules',
      `The contest "${contest}" was played by ${played}, and cannot go on by ${ourRules}. ` +
        'Put its rules back, or give the new contest another id.',
    )
  }

  /** Lower each time, even within a millisecond. */
  function nextPrecedence(): number {
    lastMicrosecond = Math.max(lastMicrosecond + 1, Date.now() * 1000)
    return -lastMicrosecond
  }

  const timeUpAt = (round: Round): number => round.dealt_at + timeLimit * 1000

  function isUnderWay(round: Round): boolean {
    return !!round.game && Date.now() < Math.min(timeUpAt(round) + GRACE_SECONDS * 1000, closes)
  }

  function show(round: Round, now: number = Date.now()): OwnRound {
    const left = Math.max(0, Math.min(timeUpAt(round), closes) - now) / 1000
    return { id: round.id, code: round.code, secondsLeft: settings.timeLimit ? left : null }
  }

  function checkMayStart(used: number): void {
    const now = Date.now()
    if (now < opens) throw new Refusal('not-open', 'The contest has not opened yet.')
    if (now >= closes) throw new Refusal('closed', 'The contest has closed.')
    if (used >= tries) throw new Refusal('no-tries', 'You have no tries left.')
  }

  function deal(player: string, name: string, last?: Round): Round {
    const now = Date.now()
    return {
      ...columnsOf(createGame({ ...rules, seed: secret() })),
      id: secret(),
      contest,
      player,
      name,
      number: (last?.number ?? 0) + 1,
      revision: 0,
      dealt_at: now,
      played_at: now,
      precedence: nextPrecedence(),
      to_beat: last?.best ? last.score : (last?.to_beat ?? -1),
      // It joins the leaderboard when it has been played.
      best: 0,
    }
  }

  /** What a game that is further along changes in its round. */
  function changesBy(round: Round, next: Game, code: string): Changes {
    return {
      ...columnsOf(next, code),
      played_at: next.moveCount > round.moves ? Date.now() : round.played_at,
      precedence: next.score > round.score ? nextPrecedence() : round.precedence,
      best: next.score > round.to_beat ? 1 : 0,
    }
  }

  // A write below fails only if a racing request has made its own, so each starts again from that.
  async function start(
    player: string,
    nameFor: (last?: string) => Promise<string>,
  ): Promise<OwnRound> {
    const last = await store.lastRound(player)
    if (last && isUnderWay(last)) return show(last)
    checkMayStart(last?.number ?? 0)
    const round = deal(player, await nameFor(last?.name), last)
    if (!rulesAgree) await store.fixRules(ourRules).then(checkRules)
    // A process whose clock is behind must not add to the last round once the next has its score.
    const isEnded = !last?.game || (await store.change(last, { game: null }))
    return isEnded && (await store.add(round))
      ? show(round, round.dealt_at)
      : start(player, nameFor)
  }

  async function progressOf(round: Round, knownRank?: number | null): Promise<Progress> {
    const rank = knownRank ?? (await store.standing(round.player))?.rank ?? null
    return { score: round.score, over: !isUnderWay(round), rank }
  }

  async function accept(player: string, id: string, code: string): Promise<Progress> {
    const key = `${id} ${player}`
    const remembered = written.get(key)
    written.delete(key)
    const round = remembered?.round ?? (await store.round(player, id))
    if (!round) throw new Refusal('not-found', 'You have no such round.')
    const held = remembered?.turns ?? turnsOf(round.code)
    const sent = readTurns(code, held.options)
    const isNews = !continues(held, sent)
    if (isNews && continues(sent, held) && isUnderWay(round)) {
      const changes = changesBy(round, playOn(round.game!, held, sent), sent.code)
      const made = await store.change(round, changes)
      if (!made) return accept(player, id, code)
      const changed = { ...round, ...changes, revision: made.revision }
      if (changed.game) written.set(key, { round: changed, turns: sent })
      return progressOf(changed, made.rank)
    }
    // Only a write shows that a remembered round is still as it was.
    if (remembered) return accept(player, id, code)
    if (isNews) refuseTurns(round, sent, held)
    return progressOf(round)
  }

  async function describe(player: string, hostsName?: string): Promise<Me | null> {
    const last = await store.lastRound(player)
    const name = hostsName ?? last?.name
    if (name === undefined) return null
    const standing = last && (await store.standing(player))
    return {
      name,
      triesLeft: settings.tries ? Math.max(0, tries - (last?.number ?? 0)) : null,
      best: standing?.best ?? null,
      rank: standing?.rank ?? null,
      round: last && isUnderWay(last) ? show(last) : null,
    }
  }

  return { checkRules, isUnderWay, describe, start, accept }
}
