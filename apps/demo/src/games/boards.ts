// The boards that a player can choose. Each has its own save, Best and records.
import { createGame, type Game } from '@2048/react/core'
import { sizeName } from '../site/format'

export interface Board {
  /** It stands in addresses and in stored keys, so it never changes. */
  id: string
  name: string
  /** A line on how it is played. */
  note: string
  /** The heading that the menu shows it under. */
  group: 'Sizes' | 'Rectangles'
  /** Whether it is only a size, with the classic rules. */
  isPlain?: true
  /** Stored games were dealt by these. Other rules would be another board. */
  rules: { size: { rows: number; columns: number } }
}

const SIDES = [3, 4, 5, 6, 7, 8]

function plain(rows: number, columns: number): Board {
  const size = { rows, columns }
  const group = rows === columns ? 'Sizes' : 'Rectangles'
  const note = 'Slide tiles, merge equal ones, and make 2048.'
  return {
    id: `${rows}x${columns}`,
    name: sizeName(size),
    note,
    group,
    isPlain: true,
    rules: { size },
  }
}

export const BOARDS: Board[] = [
  ...SIDES.map((side) => plain(side, side)),
  ...SIDES.flatMap((rows) =>
    SIDES.filter((side) => side !== rows).map((side) => plain(rows, side)),
  ),
]

export function findBoard(id: unknown): Board | undefined {
  return BOARDS.find((board) => board.id === id)
}

export const USUAL_BOARD: Board = findBoard('4x4')!

/** One spelling of the options that tell boards apart. */
function shapeOf({ options: { size } }: Game): string {
  return JSON.stringify([size])
}

let byShape: Map<string, Board> | undefined

/** The board that a game is played on, if the site offers it. */
export function boardOf(game: Game): Board | undefined {
  byShape ??= new Map(BOARDS.map((board) => [shapeOf(createGame(board.rules)), board]))
  return byShape.get(shapeOf(game))
}
