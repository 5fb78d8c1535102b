import type { Fault } from '../../errors'

/** A line of board text. */
export interface Line {
  readonly text: string
  /** The line as it was written, if `text` has been reworded. */
  readonly original?: string
  /**
   * `row` is a line that must be a row, whatever it holds.
   * `list` is such a row, when the text has only one pair of brackets.
   * `doubtful` is a line that could be a row of empty cells, or only layout.
   */
  readonly kind?: 'row' | 'list' | 'doubtful'
}

/** Rows of trimmed cells, not yet read as numbers. */
export type Table = string[][]

/** A board's cells, and why they cannot be taken as they stand. */
export interface Reading {
  readonly table: Table
  /**
   * What is wrong with the table's shape. It is reported before a bad number, which it may explain.
   */
  readonly fault?: Fault
  /** Why the text could also mean another board. It is reported only if every cell is right. */
  readonly doubt?: Fault
}
