/** The way that the tiles slide. */
export type Direction = 'up' | 'down' | 'left' | 'right'

/** A board as rows of numbers, top row first. 0 is an empty cell. */
export type Grid = readonly (readonly number[])[]

/** A place on a board. Both numbers count from 0. */
export interface Cell {
  readonly row: number
  readonly column: number
}
