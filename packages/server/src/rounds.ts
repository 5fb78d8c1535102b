// The rules of a contest: who may start a round, what a round accepts, and when it is over.
import { randomBytes } from 'node:crypto'
import { createGame, deserialize, serialize, type Game } from '@2048/core'
import type { Round } from './database'
import { GRACE_SECONDS } from './limits'
import { Refusal } from './refusal'
import { fixedRules, type Settings } from './settings'
import type { Store } from './store'
import { canGoOn, continues, playOn, readTurns, toJson, turnsOf } from './turns'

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

const secret = (): string => randomBytes(16).toString('hex')

/** The columns that follow from a round's game. */
function columnsOf(game: Game): Pick<Round, 'code' | 'game' | 'score' | 'top_tile' | 'moves'> {
  return {
    code: serialize(game),
    game: canGoOn(game) ? toJson(game) : null,
    score: game.score,
    top_tile: Math.max(0, ...game.tiles.map(({ value }) => value)),
    moves: game.moveCount,
  }
}

/** Only a late or repeated request needs the game of a round that has ended, so that is replayed. */
function gameOf(round: Round): Game {
  if (round.game) return JSON.parse(round.game) as Game
  const opened = deserialize(round.code)
  if (opened.ok) return opened.value
  throw new Error(`The code of round ${round.id} is damaged: ${opened.error.message}`)
}

export function createRounds(settings: Settings, store: Store): Rounds {
  const { id: contest, rules, timeLimit = Infinity, tries = Infinity } = settings
  const opens = settings.opens?.getTime() ?? -Infinity
  const closes = settings.closes?.getTime() ?? Infinity
  const ourRules = fixedRules(settings)
  let rulesAgree = false
  let lastMicrosecond = 0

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

  /** What the code changes in the round, if anything. */
  function changesBy(round: Round, code: string): Partial<Round> | undefined {
    if (code === round.code) return
    const game = gameOf(round)
    const [sent, held] = [readTurns(code, game.options), turnsOf(game)]
    if (continues(held, sent)) return
    const current = { current: round.code }
    if (!continues(sent, held)) {
      throw new Refusal(
        'diverged',
        'This round has gone another way, perhaps on another device.',
        current,
      )
    }
    if (!isUnderWay(round)) {
      // Giving up a round that is over asks for nothing.
      if (sent.history === held.history) return
      throw new Refusal('round-over', 'This round is over.', current)
    }
    const next = playOn(game, sent)
    return {
      ...columnsOf(next),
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

  async function accept(player: string, id: string, code: string): Promise<Progress> {
    const round = await store.round(player, id)
    if (!round) throw new Refusal('not-found', 'You have no such round.')
    const changes = changesBy(round, code)
    if (changes && !(await store.change(round, changes))) return accept(player, id, code)
    const changed = { ...round, ...changes }
    const standing = await store.standing(player)
    return { score: changed.score, over: !isUnderWay(changed), rank: standing?.rank ?? null }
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
