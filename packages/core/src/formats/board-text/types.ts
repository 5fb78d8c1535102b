/** A line of board text. */
export interface Line {
  readonly text: string
  /** `row`: its notation makes it a row, whatever it holds. `doubtful`: it may be only layout. */
  readonly kind?: 'row' | 'doubtful'
}

/** Rows of trimmed cells, not yet read as numbers. */
export type Table = string[][]
