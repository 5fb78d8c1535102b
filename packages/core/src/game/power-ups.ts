import { checkNames, checkOption, isRecord, wholeNumber } from '../errors'
import type { Cell } from '../grid/types'
import { checkMergedTile, type MergeRule } from '../merge-rules'
import { internalOf, type Charges } from './internal'
import type { PowerAction } from './turns'
import type { Game, GameOptions, PowerRule, ResolvedOptions, Tile } from './types'

type Rules = NonNullable<ResolvedOptions['powerUps']>

export const POWER_UPS = ['swap', 'remove'] as const
const MAX_CHARGES = 1000

/** Checks and normalises a rule. One that can never give a charge becomes 0. */
function readRule(rule: PowerRule, name: string, merge: MergeRule): PowerRule {
  if (typeof rule === 'number') return wholeNumber('invalid-option', name, rule, 0, MAX_CHARGES)
  checkOption(isRecord(rule), name, 'a number or { start, earnedBy, max }', rule)
  checkNames(rule, `A name in ${name}`, ['start', 'earnedBy', 'max'])
  const max = wholeNumber('invalid-option', `${name}.max`, rule.max, 0, MAX_CHARGES)
  const start = wholeNumber('invalid-option', `${name}.start`, rule.start, 0, max)
  const earnedBy = checkMergedTile(`${name}.earnedBy`, rule.earnedBy, merge)
  return max === 0 ? 0 : { start, earnedBy, max }
}

/** Checks the `powerUps` option, and keeps the rules that can give a charge. */
export function readPowerUps(given: GameOptions['powerUps'], merge: MergeRule): Rules | undefined {
  if (given === undefined) return undefined
  checkOption(isRecord(given), 'powerUps', 'an object', given)
  checkNames(given, 'A name in powerUps', POWER_UPS)
  const inForce: { swap?: PowerRule; remove?: PowerRule } = {}
  for (const kind of POWER_UPS) {
    const rule = given[kind] === undefined ? 0 : readRule(given[kind], `powerUps.${kind}`, merge)
    if (rule) inForce[kind] = rule
  }
  return inForce.swap || inForce.remove ? inForce : undefined
}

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

/** How many charges of each power-up the player holds: 0 for one that is not in force. */
export function powerUpsLeft(game: Game): { swap: number; remove: number } {
  return { swap: 0, remove: 0, ...internalOf(game).charges }
}

function tileAt(tiles: readonly Tile[], { row, column }: Cell): Tile | undefined {
  return tiles.find((tile) => tile.row === row && tile.column === column)
}

/** The tile on `cell`, without its `mergedFrom`. */
function placed({ id, value }: Tile, { row, column }: Cell): Tile {
  return { id, value, row, column }
}

function swapped(tiles: readonly Tile[], from: Cell, to: Cell): Tile[] | undefined {
  const [first, second] = [tileAt(tiles, from), tileAt(tiles, to)]
  if (!first || !second || first.value === second.value) return undefined
  return tiles.map((tile) => {
    if (tile === first) return placed(second, first)
    return tile === second ? placed(first, second) : tile
  })
}

function removed(tiles: readonly Tile[], cell: Cell): Tile[] | undefined {
  const taken = tileAt(tiles, cell)
  return taken && tiles.length > 1 ? tiles.filter((tile) => tile !== taken) : undefined
}

/** The tiles after a power-up, or `undefined` if it cannot be used on those cells. */
export function tilesAfter(tiles: readonly Tile[], action: PowerAction): Tile[] | undefined {
  const changed =
    action.type === 'swap' ? swapped(tiles, action.from, action.to) : removed(tiles, action.cell)
  return changed?.map((tile) => (tile.mergedFrom ? placed(tile, tile) : tile))
}
