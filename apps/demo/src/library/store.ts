// How games and challenges go into the database, within a transaction. A board's progress and a
// file's contents take the same way. It needs no localStorage, so a worker can run it.
import type { Game } from '@2048/react/core'
import { attemptOf, withAnswers, type Attempt, type Challenge } from '../games/challenge'
import { hasTurnsOf, mergeCopies } from '../games/copies'
import { countedTry, groupByDeal, isFinal } from '../games/counting'
import type { Entry } from '../games/entry'
import type { Progress } from '../games/journal'
import { MODES } from '../games/modes'
import { idsUnder, type Writing } from './database'

/** The games of one deal and mode, before and after copies came in. */
export interface Merged {
  before: Entry[]
  after: Entry[]
}

/** The record that a link leads to. `answer` is the latest that is known of the link's answer. */
export interface OpenedChallenge {
  challenge: Challenge
  answer?: Attempt
}

const dealIn = ({ id }: { id: string }): IDBKeyRange => idsUnder(id.split(':')[0]!)

/** The player's one try at a deal is their answer to every friend who sent it. */
function ownAnswers(games: Entry[]): Attempt[] {
  const entry = countedTry(games.filter(({ mode }) => MODES[mode].oneTry))
  if (!entry) return []
  const { code, startedAt: at, score, moves } = entry
  return [{ code, mine: true, at, score, moves, over: isFinal(entry) }]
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

/** Adds the answer in a link, unless it is an earlier copy of one that the challenge has. */
export async function storeAnswer(
  writing: Writing,
  record: Challenge,
  { game, at }: { game: Game; at: number },
): Promise<OpenedChallenge> {
  const challenge = await storeChallenge(writing, record)
  const known = challenge.answers.find((attempt) => hasTurnsOf(attempt, game))
  if (known) return { challenge, answer: known }
  const answer = attemptOf(game, { mine: false, at })
  return { challenge: await storeChallenge(writing, { ...record, answers: [answer] }), answer }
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
  // A try answers the challenges of its deal.
  for (const entry of merged.map(({ after }) => after[0]!)) {
    if (!MODES[entry.mode].oneTry) continue
    for (const challenge of await writing.objectStore('challenges').getAll(dealIn(entry))) {
      await storeChallenge(writing, { ...challenge, answers: [] })
    }
  }
  return merged
}
