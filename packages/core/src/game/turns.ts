import { DIRECTIONS } from '../grid/directions'
import type { Cell } from '../grid/types'
import type { GameAction } from './types'

/*
 * A history is one string. A slide is its direction's index, `0` to `3`. A cell is its row and its
 * column, a hexadecimal digit each. A swap is `s` and two cells, and a removal is `r` and one.
 */

export type PowerAction = Exclude<GameAction, { type: 'move' }>

function writeCell({ row, column }: Cell): string {
  return row.toString(16) + column.toString(16)
}

function readCell(turn: string, at: number): Cell {
  return { row: parseInt(turn[at]!, 16), column: parseInt(turn[at + 1]!, 16) }
}

/** A swap is written with its cells in row order, whichever was picked first. */
export function writePowerUp(action: PowerAction): string {
  if (action.type === 'remove') return `r${writeCell(action.cell)}`
  return `s${[action.from, action.to].map(writeCell).sort().join('')}`
}

/** The actions of a history, one at a time, so that a long one needs no list. */
export function* readTurns(history: string): Generator<GameAction, void, void> {
  for (let at = 0; at < history.length; at++) {
    const turn = history[at]!
    if (turn === 's') {
      yield { type: 'swap', from: readCell(history, at + 1), to: readCell(history, at + 3) }
      at += 4
    } else if (turn === 'r') {
      yield { type: 'remove', cell: readCell(history, at + 1) }
      at += 2
    } else {
      yield { type: 'move', direction: DIRECTIONS[+turn]! }
    }
  }
}

/** Each turn of a history as its own text. */
export function splitTurns(history: string): string[] {
  return history.match(/s....|r..|./g) ?? []
}

export function countTurns(history: string): number {
  return history.replace(/s....|r../g, '.').length
}
