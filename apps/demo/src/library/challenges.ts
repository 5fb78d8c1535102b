// The player's challenges. Each function rejects if the browser refuses.
import { serialize, type Game } from '@2048/react/core'
import { challengeOf, type Challenge, type SentGame } from '../games/challenge'
import { playerId } from '../games/challenge-link'
import { hasTurnsOf } from '../games/copies'
import { dealOf, MODES } from '../games/modes'
import { storeUnsignedLink } from '../migrations/challenges'
import { idsUnder, read, type Writing } from './database'
import { edit } from './library'
import { storeAnswer, storeChallenge, type OpenedChallenge } from './store'

/** The latest news first. Call `catchUp` before, for the very last moves. */
export async function allChallenges(): Promise<Challenge[]> {
  const newsAt = ({ sent, answers }: Challenge): number =>
    Math.max(sent.at, answers.at(-1)?.at ?? 0)
  const challenges = await read((db) => db.getAll('challenges'))
  return challenges.sort((a, b) => newsAt(b) - newsAt(a))
}

/** A replay's game is a challenge that nobody sent, unless the player played it themselves. */
async function storeReplay(
  writing: Writing,
  record: Challenge,
  game: Game,
): Promise<Challenge | undefined> {
  const deal = idsUnder(dealOf(game.options))
  const code = serialize(game)
  const challenges = await writing.objectStore('challenges').getAll(deal)
  const known = challenges.find(({ sent }) => sent.code === code)
  if (known) return known.sent.mine ? undefined : known
  // A side game begins with the turns of the replay that it came from, whoever played them.
  const own = (await writing.objectStore('games').getAll(deal)).some(
    (entry) => !MODES[entry.mode].anyPosition && hasTurnsOf(entry, game),
  )
  if (own) return
  // An answer that was finished early looks like a game that ran out of time. Its challenge knows.
  const answered = challenges.find(({ answers }) => answers.some((one) => one.code === code))
  const { timed } = (answered ?? record).sent
  return storeChallenge(writing, { ...record, sent: { ...record.sent, timed } })
}

/**
 * Records a challenge, which the player may have just sent, and the `answer` that came with it.
 * Resolves to nothing for a replay of the player's own.
 */
export function openChallenge(sent: SentGame, answer?: Game): Promise<OpenedChallenge | undefined> {
  const { game, isReplay, ...sending } = sent
  const at = Date.now()
  const record = challengeOf(game, { ...sending, mine: sending.by === playerId(), at })
  return edit(async (writing) => {
    if (isReplay) {
      const challenge = await storeReplay(writing, record, game)
      return challenge && { challenge }
    }
    if (!sending.by) return storeUnsignedLink(writing, { game, answer, at })
    if (answer) return storeAnswer(writing, record, { game: answer, at })
    return { challenge: await storeChallenge(writing, record) }
  })
}

export function deleteChallenge(id: string): Promise<void> {
  return edit((writing) => writing.objectStore('challenges').delete(id))
}

export function addChallenges(challenges: Challenge[]): Promise<void> {
  return edit(async (writing) => {
    for (const challenge of challenges) await storeChallenge(writing, challenge)
  })
}
