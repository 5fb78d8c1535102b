import { sidesOf } from '../game/options'
import { readTurns, writePowerUp } from '../game/turns'
import type { PowerRule, ResolvedOptions } from '../game/types'
import { directionIndex } from '../grid/directions'
import type { Cell } from '../grid/types'
import { levelOf, type MergeRule } from '../merge-rules'
import { fromBase61, toBase61 } from './code-digits'
import { readVersion1, writeVersion1, type Body } from './code-version-1'

/** All that a code holds. `history` is spelled as in game/turns.ts. */
export interface Recording {
  readonly options: ResolvedOptions
  readonly history: string
  readonly ended: boolean
}

/** How many fields stand before those of version 1. */
export const NEW_FIELDS = 5

function writeRule(rule: PowerRule | undefined, options: ResolvedOptions): string {
  if (rule === undefined) return ''
  if (typeof rule === 'number') return toBase61(rule, 2)
  return (
    toBase61(rule.start, 2) + toBase61(levelOf(rule.earnedBy, options), 1) + toBase61(rule.max, 2)
  )
}

function readRule(field: string, { values }: MergeRule): PowerRule {
  const start = fromBase61(field.slice(0, 2))
  if (field.length <= 2) return start
  return { start, earnedBy: values[fromBase61(field[2]!)]!, max: fromBase61(field.slice(3, 5)) }
}

/** The fewest digits that can hold any power-up of a game with these many slides and cells. */
function entryWidth(slides: number, cells: number): number {
  let width = 1
  for (let room = 61; room < (slides + 1) * cells * cells; room *= 61) width++
  return width
}

export function writeVersion2({ options, history, ended }: Recording): string {
  const [rows, columns] = sidesOf(options.size)
  const cells = rows * columns
  const numberOf = ({ row, column }: Cell): number => row * columns + column
  const slides: number[] = []
  const entries: number[] = []
  for (const action of readTurns(history)) {
    if (action.type === 'move') {
      slides.push(directionIndex(action.direction))
    } else {
      const [first, second] =
        action.type === 'swap' ? [action.from, action.to] : [action.cell, action.cell]
      entries.push((slides.length * cells + numberOf(first)) * cells + numberOf(second))
    }
  }
  const width = entryWidth(slides.length, cells)
  return [
    options.moveLimit ?? '',
    writeRule(options.powerUps?.swap, options),
    writeRule(options.powerUps?.remove, options),
    entries.map((entry) => toBase61(entry, width)).join(''),
    ended ? '1' : '',
    writeVersion1(options, slides.join('')),
  ].join('z')
}

/** Puts each power-up of the field in its place among the slides. */
function interleave(field: string, slides: string, cells: number, columns: number): string {
  const cellOf = (number: number): Cell => ({
    row: Math.floor(number / columns),
    column: number % columns,
  })
  const width = entryWidth(slides.length, cells)
  const turns: string[] = []
  let taken = 0
  for (let at = 0; at < field.length; at += width) {
    const entry = fromBase61(field.slice(at, at + width))
    const [first, second] = [Math.floor(entry / cells) % cells, entry % cells]
    const before = Math.max(taken, Math.floor(entry / (cells * cells)))
    turns.push(
      slides.slice(taken, before),
      writePowerUp(
        first === second
          ? { type: 'remove', cell: cellOf(first) }
          : { type: 'swap', from: cellOf(first), to: cellOf(second) },
      ),
    )
    taken = before
  }
  return turns.join('') + slides.slice(taken)
}

/**
 * Throws for a bad size, and checks nothing else. `readCode` checks a body by writing it again and
 * comparing the two.
 */
export function readVersion2(body: string, rule: MergeRule): Body {
  const fields = body.split('z', NEW_FIELDS)
  const [limit = '', swap = '', remove = '', played = '', ended = ''] = fields
  const slides = readVersion1(body.slice(fields.join('z').length + 1), rule)
  const [rows, columns] = sidesOf(slides.options.size)
  const cells = rows * columns
  return {
    options: {
      ...slides.options,
      moveLimit: limit ? +limit : undefined,
      powerUps: { swap: readRule(swap, rule), remove: readRule(remove, rule) },
    },
    moveCount: slides.moveCount + Math.floor(played.length / entryWidth(slides.moveCount, cells)),
    ended: ended !== '',
    readHistory: () => interleave(played, slides.readHistory(), cells, columns),
  }
}
