import type { Fault } from '../../errors'

/** A line of board text. */
export interface Line {
  readonly text: string
  /** The line as it was written, if `text` has been reworded. */
  readonly original?: string
  /**
   * `row`: it is a row, whatever it holds. `list`: the same, from the text's only pair of brackets.
   * `doubtful`: it may be only layout.
   */
  readonly kind?: 'row' | 'list' | 'doubtful'
}

/** Rows of trimmed cells, not yet read as numbers. */
export type Table = string[][]

/** A board's cells, and why they cannot be taken as they stand. */
export interface Reading {
  readonly table: Table
  /** What is wrong with the table itself. It may be why a cell seems wrong. */
  readonly fault?: Fault
  /** Why it could be another board. That matters only once every cell is right. */
  readonly doubt?: Fault
}
