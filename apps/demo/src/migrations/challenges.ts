// Challenges of the releases whose links and records did not say who sent a game, or whether it had
// a clock. Here alone those facts are inferred.
import { endReason, serialize, type Game } from '@2048/react/core'
import { challengeOf, type Challenge } from '../games/challenge'
import { hasTurnsOf } from '../games/copies'
import type { Entry } from '../games/entry'
import { dealOf, kindOf, MODES } from '../games/modes'
import { openCode } from '../games/open-code'
import { idsUnder, type Writing } from '../library/database'
import { storeAnswer, storeChallenge, type OpenedChallenge } from '../library/store'

/** For a game that came as a code alone: a classic game that was ended had run out of time. */
export function wasTimed(game: Game): boolean {
  return endReason(game) === 'ended' && kindOf(game).mode === 'classic'
}

/** A record with the clock that it was played with. */
export function withClock(challenge: Challenge): Challenge {
  const game = challenge.sent.over && openCode(challenge.sent.code)
  return game && wasTimed(game)
    ? { ...challenge, sent: { ...challenge.sent, timed: true } }
    : challenge
}

/**
 * Stores the games of a link that names no sender. The sent game is the player's if a game of their
 * own modes has all of its turns. Before answers had a link of their own, an answer came back as a
 * challenge: so another's game on a deal that this browser made is an answer.
 */
export async function storeUnsignedLink(
  writing: Writing,
  { game, answer, at }: { game: Game; answer?: Game; at: number },
): Promise<OpenedChallenge> {
  const deal = idsUnder(dealOf(game.options))
  const games = await writing.objectStore('games').getAll(deal)
  const own = games.filter(({ mode }) => MODES[mode].records)
  const known = await writing.objectStore('challenges').getAll(deal)

  function recordOf(sent: Game): Challenge {
    const code = serialize(sent)
    const mine = own.some((entry) => entry.rival !== code && hasTurnsOf(entry, sent))
    const record = known.find((challenge) => challenge.sent.code === code)
    return record ?? withClock(challengeOf(sent, { mine, at }))
  }

  const record = recordOf(game)
  if (answer) return storeAnswer(writing, record, { game: answer, at })
  const dealtHere = openCode(own.find(({ mode }) => MODES[mode].boards)?.code)
  if (!dealtHere || record.sent.mine || known.includes(record)) {
    return { challenge: await storeChallenge(writing, record) }
  }
  const sent = known.filter(({ sent }) => sent.mine).sort((a, b) => b.sent.at - a.sent.at)
  const answered = sent.find(({ answers }) => answers.some(({ code }) => code === record.sent.code))
  return storeAnswer(writing, answered ?? sent[0] ?? recordOf(dealtHere), { game, at })
}

/** Makes records of the challenges that were kept only as the `rival` of the games that answer them. */
export async function storeRivals(writing: Writing, games: Entry[]): Promise<void> {
  for (const { rival, startedAt } of games) {
    const game = openCode(rival)
    if (!game) continue
    const known = await writing.objectStore('challenges').getAll(idsUnder(dealOf(game.options)))
    const attempts = known.flatMap(({ sent, answers }) => [sent, ...answers])
    if (!attempts.some(({ code }) => code === rival)) {
      await storeUnsignedLink(writing, { game, at: startedAt })
    }
  }
}
