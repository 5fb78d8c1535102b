// The addresses that carry a game's code. The first download does without them.
import { parseLink, serialize, type Game } from '@2048/react/core'
import type { SentGame } from '../games/challenge'
import { challengeHash, readSending } from '../games/challenge-link'
import { kindOf } from '../games/modes'
import { wasTimed } from '../migrations/challenges'
import { dailyRoute } from './address'
import type { Route } from './visit'

/** A challenge to a daily is the one try at that daily, or it would be a rehearsal. */
export function challengeRoute(sent: SentGame): Route {
  const { day } = kindOf(sent.game)
  const route: Route = day ? dailyRoute(day) : { mode: 'challenge' }
  const link =
    challengeHash({ ...sent, code: serialize(sent.game) }) + (sent.isReplay ? '&replay' : '')
  return route.problem ? route : { ...route, sent, link }
}

/** Only a link that names its sender says whether its game had a clock. */
function sentIn(hash: string, game: Game): SentGame {
  const sending = readSending(hash)
  return { ...sending, game, timed: sending.by ? sending.timed : wasTimed(game) || undefined }
}

function withGame(text: string, noun: string, toRoute: (game: Game) => Route): Route {
  const result = parseLink(`#${text}`)
  if (result.ok) return toRoute(result.value)
  return { mode: 'classic', problem: `This ${noun} cannot be opened. ${result.error.message}` }
}

function answerRoute(text: string): Route {
  const [answerText = '', sentText = ''] = text.split(/&(?:amp;)?to=/)
  return withGame(answerText, 'answer', (answer) =>
    withGame(sentText, 'answer', (sent) => {
      const deals = [answer, sent].map(({ options }) => JSON.stringify(options))
      if (deals[0] === deals[1]) return { ...challengeRoute(sentIn(sentText, sent)), answer }
      return { mode: 'classic', problem: 'This answer is not to the challenge in its link.' }
    }),
  )
}

export function readLink(hash: string): Route {
  if (hash.startsWith('answer=')) return answerRoute(hash)
  if (hash.startsWith('from=')) {
    return withGame(hash, 'position', (position) => ({ mode: 'position', position }))
  }
  return withGame(hash, 'challenge', (game) => challengeRoute(sentIn(hash, game)))
}
