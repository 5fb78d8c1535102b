import { MAX_SIDE } from '../game/board'
import { sidesOf } from '../game/options'
import type { GameOptions, ResolvedOptions } from '../game/types'
import { levelOf, type MergeRule } from '../merge-rules'
import { fromBase61, toBase61 } from './code-digits'

/**
 * What an empty field means for rows, columns, target, fourChance, startTiles and startScore.
 * These belong to version 1 of the format, whatever the engine's defaults become.
 */
const USUAL = [4, 4, 2048, 0.1, 2, 0]

export function escapeText(text: string): string {
  return text.replace(/[^\dA-Za-x]/g, (unit) => 'y' + toBase61(unit.charCodeAt(0), 3))
}

export function unescapeText(field: string): string {
  return field.replace(/y(...)/g, (_, digits: string) => String.fromCharCode(fromBase61(digits)))
}

/** The fields that every version has. `moves` are the slides, as digits from 0 to 3. */
export function writeVersion1(options: ResolvedOptions, moves: string): string {
  const { size, seed, target, fourChance, startTiles, startScore, startGrid = [] } = options
  return [
    escapeText(seed),
    moves.length,
    moves.replace(/.{1,20}/g, (group) => toBase61(parseInt(group.padEnd(20, '0'), 4), 7)),
    ...[...sidesOf(size), target, fourChance, startTiles, startScore].map((value, index) =>
      value === USUAL[index] ? '' : escapeText(`${value}`),
    ),
    startGrid
      .flat()
      .map((cell) => toBase61(levelOf(cell, options), 1))
      .join(''),
  ]
    .join('z')
    .replace(/z+$/, '')
}

/**
 * The fields of a code's body. Its turns are decoded only on demand, since they may be too many.
 */
export interface Body {
  readonly options: GameOptions
  readonly moveCount: number
  readonly ended: boolean
  /** The turns, spelled as in game/turns.ts. */
  readHistory(): string
}

/**
 * Reads any text without checking it. `readCode` checks a body by writing it again and comparing
 * the two.
 */
export function readVersion1(body: string, rule: MergeRule): Body {
  const [seed = '', count = '', groups = '', ...rest] = body.split('z', 10)
  const [rows, columns, target, fourChance, startTiles, startScore] = USUAL.map((usual, index) =>
    rest[index] ? +unescapeText(rest[index]) : usual,
  ) as [number, number, ...number[]]
  let startGrid: number[][] | undefined
  let index = 0
  for (const digit of rest[6]?.slice(0, MAX_SIDE * MAX_SIDE) ?? '') {
    startGrid ??= []
    const cells = (startGrid[(index++ / columns) | 0] ??= [])
    cells.push(rule.values[fromBase61(digit)]!)
  }
  const size = { rows, columns }
  const moveCount = Math.max(0, Math.min(+count, Math.floor(groups.length / 7) * 20))
  return {
    options: {
      size,
      seed: unescapeText(seed),
      target,
      fourChance,
      startTiles,
      startScore,
      startGrid,
    },
    moveCount,
    ended: false,
    readHistory: () =>
      groups
        .slice(0, Math.ceil(moveCount / 20) * 7)
        // A BigInt gives its digits in half the time that a number takes.
        .replace(/.{7}/g, (group) => BigInt(fromBase61(group)).toString(4).padStart(20, '0'))
        .slice(0, moveCount),
  }
}
