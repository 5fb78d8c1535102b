import { stored } from '../site/stored'

export interface Size {
  rows: number
  columns: number
}

const SIDES = [3, 4, 5, 6, 7, 8]

export const SQUARES: Size[] = SIDES.map((side) => ({ rows: side, columns: side }))
export const RECTANGLES: Size[] = SIDES.flatMap((rows) =>
  SIDES.filter((columns) => columns !== rows).map((columns) => ({ rows, columns })),
)

const USUAL: Size = { rows: 4, columns: 4 }

function readSize(json: unknown): Size | undefined {
  const { rows = 0, columns = 0 } = (json ?? {}) as Partial<Size>
  return SIDES.includes(rows) && SIDES.includes(columns) ? { rows, columns } : undefined
}

const lastChosen = stored('site:size', readSize)
const inThisTab = stored('site:size', readSize, 'sessionStorage')

/** A tab starts with the size last chosen in any, and from then on keeps its own. */
let atOpening: Size | undefined

export function chooseSize({ rows, columns }: Size): void {
  inThisTab.set({ rows, columns })
  lastChosen.set({ rows, columns })
}

function openingSize(): Size {
  return (atOpening ??= lastChosen.get() ?? USUAL)
}

/** Makes the tab's size outlast a reload, whatever other tabs choose meanwhile. */
export function keepSize(): void {
  if (!inThisTab.get()) inThisTab.set(openingSize())
}

/** `live` is false for the exported HTML, which cannot know the visitor's choice. */
export function useSize(live: boolean): Size {
  return inThisTab.use() ?? (live ? openingSize() : USUAL)
}
