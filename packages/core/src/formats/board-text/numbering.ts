import { CLASSIC, isTile } from '../../merge-rules'
import { readCell } from './cell'
import type { Table } from './types'

/** The first row, from 1, whose number is out of step, or 0. */
export function findMisnumbered(rows: Table, column: number): number {
  const first = rows[0]?.[column] === '0' ? 0 : 1
  return rows.findIndex((cells, index) => readCell(cells[column] ?? '') !== first + index) + 1
}

/** Whether numbers that count up, as `0 1 2` does, are at most one typo away from being cells. */
export function couldBeCells(numbers: string[]): boolean {
  return numbers.map(Number).filter((number) => number && !isTile(number, CLASSIC)).length < 2
}
