// What must not change once a round has been dealt, or the scores could not be compared.
import { createGame, type GameOptions } from '@2048/core'
import { Refusal } from './refusal'
import type { ContestOptions } from './types'

export type Rules = Pick<ContestOptions, 'rules' | 'timeLimit' | 'live'>

/** The rules in one spelling, however the host spelled them. */
export function spellRules({ rules, timeLimit, live }: Rules): string {
  const { options } = createGame(rules)
  return JSON.stringify({ ...options, seed: undefined, timeLimit, live: live || undefined })
}

export function parseRules(spelled: string): Rules {
  const { timeLimit, live, ...rules } = JSON.parse(spelled) as GameOptions & Omit<Rules, 'rules'>
  return { rules, timeLimit, live }
}

/** Says how two spellings differ, such as `timeLimit 60, not 90`. */
export function describeDifference(played: string, wanted: string): string {
  const before = JSON.parse(played) as Record<string, unknown>
  const after = JSON.parse(wanted) as Record<string, unknown>
  return Object.keys({ ...before, ...after })
    .map((name) => [
      name,
      ...[before, after].map((rules) => JSON.stringify(rules[name]) ?? 'unset'),
    ])
    .filter(([, was, is]) => was !== is)
    .map(([name, was, is]) => `${name} ${was}, not ${is}`)
    .join('; ')
}

/** `played` is empty while no round has been dealt. */
export function checkRules(contest: string, played: string, wanted: string): void {
  if (!played || played === wanted) return
  throw new Refusal(
    'other-rules',
    `The contest "${contest}" was played with ${describeDifference(played, wanted)}. ` +
      'Put its rules back, or give the new contest another id.',
  )
}
