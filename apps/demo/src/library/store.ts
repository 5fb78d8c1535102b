// How games and challenges go into the database, within a transaction. A board's progress and a
// file's contents take the same way. It needs no localStorage, so a worker can run it.
import { serialize, type Game } from '@2048/react/core'
import {
  attemptOf,
  challengeOf,
  withAnswers,
  type Attempt,
  type Challenge,
} from '../games/challenge'
import { continues, mergeCopies } from '../games/copies'
import { countedTry, groupByDeal, hasBegun, type Entry } from '../games/entry'
import type { Progress } from '../games/journal'
import { dealOf, MODES } from '../games/modes'
import { openCode } from '../games/saves'
import { idsUnder, type Writing } from './database'

/** The games of one deal and mode, before and after copies came in. */
export interface Merged {
  before: Entry[]
  after: Entry[]
}

/** What a challenge's link turns out to be. `answer` is the game of a link that is an answer. */
export interface OpenedChallenge {
  challenge: Challenge
  answer?: Attempt
}

const dealIn = ({ id }: { id: string }): IDBKeyRange => idsUnder(id.split(':')[0]!)

function hasTurnsOf({ code }: { code: string }, game: Game): boolean {
  const own = openCode(code)
  return !!own && continues(own, game)
}

/** The player's one try at a deal is their answer to every friend who sent it. */
function ownAnswers(games: Entry[]): Attempt[] {
  const entry = countedTry(games.filter(({ mode }) => MODES[mode].oneTry))
  if (!entry) return []
  const { code, startedAt: at, score, moves, over } = entry
  return [{ code, mine: true, at, score, moves, over }]
}

/** Joins a challenge with the record of it that there may be, and with the player's own answer. */
export async function storeChallenge(writing: Writing, incoming: Challenge): Promise<Challenge> {
  const challenges = writing.objectStore('challenges')
  const kept = (await challenges.get(incoming.id)) ?? { ...incoming, answers: [] }
  const sent = { ...kept.sent, mine: kept.sent.mine || incoming.sent.mine }
  const games = await writing.objectStore('games').getAll(dealIn(incoming))
  const challenge = withAnswers({ ...kept, sent }, [...incoming.answers, ...ownAnswers(games)])
  await challenges.put(challenge)
  return challenge
}

/**
 * Stores the game of a challenge's link. `to` is the game that the link says it answers. No link
 * names a player, so the library tells whose a game is: the player's, if they played its turns.
 */
export async function storeLink(
  writing: Writing,
  { game, to, at }: { game: Game; to?: Game; at: number },
): Promise<OpenedChallenge> {
  const deal = idsUnder(dealOf(game.options))
  const games = (await writing.objectStore('games').getAll(deal)).filter(hasBegun)
  const known = await writing.objectStore('challenges').getAll(deal)

  function recordOf(sent: Game): Challenge {
    const code = serialize(sent)
    const isMine = (): boolean => games.some((own) => own.rival !== code && hasTurnsOf(own, sent))
    return known.find((record) => record.sent.code === code) ?? challengeOf(sent, isMine(), at)
  }

  /** An answer's link may not say what it answers. Only an answer brings back a deal made here. */
  function answered(): Challenge | undefined {
    if (to) return recordOf(to)
    const dealtHere = games.find(({ mode }) => MODES[mode].boards)
    const own = openCode(dealtHere?.code)
    const record = recordOf(game)
    if (!own || record.sent.mine || known.includes(record)) return
    const sent = known.filter(({ sent }) => sent.mine).sort((a, b) => b.sent.at - a.sent.at)
    const isSame = ({ code }: Attempt): boolean => code === record.sent.code
    return sent.find(({ answers }) => answers.some(isSame)) ?? sent[0] ?? recordOf(own)
  }

  const record = answered()
  if (!record) return { challenge: await storeChallenge(writing, recordOf(game)) }
  const mine = !record.sent.mine && games.some((own) => hasTurnsOf(own, game))
  const answer = attemptOf(game, mine, at)
  const challenge = await storeChallenge(writing, { ...record, answers: mine ? [] : [answer] })
  return { challenge, answer }
}

/** Brings the challenges of a deal up to date with the player's tries at it. */
export async function storeTries(writing: Writing, tries: Entry[]): Promise<void> {
  const known = await writing.objectStore('challenges').getAll(dealIn(tries[0]!))
  for (const challenge of known) await storeChallenge(writing, { ...challenge, answers: [] })
  const codes = new Set(known.flatMap(({ sent, answers }) => [sent, ...answers]).map((a) => a.code))
  for (const { rival, startedAt } of tries) {
    const game = rival && !codes.has(rival) && openCode(rival)
    if (!game) continue
    codes.add(rival)
    await storeLink(writing, { game, at: startedAt })
  }
}

/** Places each copy among the games of its deal and mode. */
export async function storeCopies(writing: Writing, copies: Progress[]): Promise<Merged[]> {
  const games = writing.objectStore('games')
  const deals = [...groupByDeal(copies, ({ entry }) => entry.id)]
  const merged = await Promise.all(
    deals.map(async ([id, incoming]) => {
      const before = await games.getAll(idsUnder(id))
      const after = mergeCopies(before, incoming)
      const [unchanged, ids] = [new Set(before), new Set(after.map((entry) => entry.id))]
      await Promise.all([
        ...before.map(async (entry) => ids.has(entry.id) || games.delete(entry.id)),
        ...after.map(async (entry) => unchanged.has(entry) || games.put(entry)),
      ])
      return { before, after }
    }),
  )
  for (const { after } of merged) {
    if (MODES[after[0]!.mode].oneTry) await storeTries(writing, after)
  }
  return merged
}
