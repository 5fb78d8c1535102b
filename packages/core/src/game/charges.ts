import type { PowerRule, ResolvedOptions } from './types'

export const POWER_UPS = ['swap', 'remove'] as const

export type PowerUp = (typeof POWER_UPS)[number]
export type Charges = Readonly<Record<PowerUp, number>>
type Rules = NonNullable<ResolvedOptions['powerUps']>

function startOf(rule: PowerRule = 0): number {
  return typeof rule === 'number' ? rule : rule.start
}

export function startingCharges(rules: Rules): Charges {
  return { swap: startOf(rules.swap), remove: startOf(rules.remove) }
}

function earn(held: number, rule: PowerRule | undefined, value: number): number {
  return typeof rule === 'object' && rule.earnedBy === value && held < rule.max ? held + 1 : held
}

/** The charges once a merge has made a tile of `value`. */
export function afterMerge(charges: Charges, rules: Rules, value: number): Charges {
  const swap = earn(charges.swap, rules.swap, value)
  const remove = earn(charges.remove, rules.remove, value)
  return swap === charges.swap && remove === charges.remove ? charges : { swap, remove }
}
