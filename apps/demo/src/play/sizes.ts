import { stored, type Stored } from '../site/stored'

export interface Size {
  rows: number
  columns: number
}

const SIDES = [3, 4, 5, 6, 7, 8]

export const SQUARES: Size[] = SIDES.map((side) => ({ rows: side, columns: side }))
export const RECTANGLES: Size[] = SIDES.flatMap((rows) =>
  SIDES.filter((columns) => columns !== rows).map((columns) => ({ rows, columns })),
)

export const chosenSize: Stored<Size> = stored('site:size', (json) => {
  const { rows = 0, columns = 0 } = (json ?? {}) as Partial<Size>
  return SIDES.includes(rows) && SIDES.includes(columns)
    ? { rows, columns }
    : { rows: 4, columns: 4 }
})
