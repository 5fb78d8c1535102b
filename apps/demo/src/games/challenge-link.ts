// The links that carry a challenge and its answer. docs/reference/site.md specifies them.
import * as v from 'valibot'
import { count, counted } from '../site/format'
import { pathTo } from '../site/paths'
import { stored } from '../site/stored'
import type { Sending } from './challenge'

const player = stored('site:player:1', v.string(), '')

/** What this browser signs its challenges with. It is hexadecimal, so never taken for a code. */
export function playerId(): string {
  const id = player.get() || Math.random().toString(16).slice(2, 12)
  player.set(id)
  return id
}

function factsOf({ by, timed, autoplay }: Sending): string {
  return `${by ? `&by=${by}` : ''}${timed ? '&timed' : ''}${autoplay ? '&autoplay' : ''}`
}

/** The part after the # of the link to a challenge, or to the `answer` with that code. */
export function challengeHash(sent: Sending & { code: string }, answer?: string): string {
  return `${answer ? `answer=${answer}&to` : 'challenge'}=${sent.code}${factsOf(sent)}`
}

/** An answer carries the game that was sent too, so both players get one verdict on any device. */
export function challengeLink(sent: Sending & { code: string }, answer?: string): string {
  return location.origin + pathTo(`/#${challengeHash(sent, answer)}`)
}

/** The words that go with a challenge's link, or with an answer's. */
export function challengeMessage(sent: { score: number }, answer?: { score: number }): string {
  const target = counted(sent.score, 'point')
  if (answer) return `The answer to a 2048 challenge of ${target}: ${count(answer.score)}.`
  return `Can you beat my ${target} at 2048, with the same tiles?`
}

/** What a link says beside its codes. A chat app may have escaped its ampersands. */
export function readSending(hash: string): Sending & { isReplay: boolean } {
  const has = (name: string): true | undefined => RegExp(`[&;]${name}\\b`).test(hash) || undefined
  const by = /[&;]by=([\da-f]+)/.exec(hash)?.[1]
  return { by, timed: has('timed'), autoplay: has('autoplay'), isReplay: !!has('replay') }
}

/** Pasted text, without the challenge that follows the answer in an answer's link. */
export function gameTextOf(text: string): string {
  return text.replace(/(&|&amp;|%(25)*26)to(=|%(25)*3D).*/is, '')
}
