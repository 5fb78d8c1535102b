// The boards that a player can choose. Each has its own save, Best and records.
import { createGame, type Cell, type Game, type GameOptions } from '@2048/react/core'
import { sizeName } from '../site/format'

export interface Board {
  /** It stands in addresses and in stored keys, so it never changes. */
  id: string
  name: string
  /** A line on how it is played. */
  note: string
  /** The heading that the menu shows it under. */
  group: 'Sizes' | 'Other rules' | 'Rectangles'
  /** Whether it is only a size, with the classic rules. */
  isPlain?: true
  /** Stored games were dealt by these. Other rules would be another board. */
  rules: { size: { rows: number; columns: number } } & Pick<
    GameOptions,
    'walls' | 'merge' | 'target'
  >
  /** The tiles whose making earns a power-up, in the mode that has them. */
  earns: { swap: number; remove: number }
  /** The board that has taken its place. This one only plays out the games that it has dealt. */
  successor?: Board
}

const SIDES = [3, 4, 5, 6, 7, 8]
const EARNS = { swap: 256, remove: 512 }

function plain(rows: number, columns: number): Board {
  const size = { rows, columns }
  const group = rows === columns ? 'Sizes' : 'Rectangles'
  const note = 'Merge equal tiles, and make 2048.'
  return {
    id: `${rows}x${columns}`,
    name: sizeName(size),
    note,
    group,
    isPlain: true,
    rules: { size },
    earns: EARNS,
  }
}

/** `picture` has the rows from the top, split by a slash, with # for a wall. */
function shape(id: string, name: string, picture: string): Board {
  const lines = picture.split('/')
  const size = { rows: lines.length, columns: lines[0]!.length }
  const walls = lines.flatMap((line, row) =>
    [...line].flatMap((mark, column): Cell[] => (mark === '#' ? [{ row, column }] : [])),
  )
  const note = 'Walls stop the tiles. Make 2048 around them.'
  return { id, name, note, group: 'Other rules', rules: { size, walls }, earns: EARNS }
}

/** Nine cells cannot make 2048. */
const SMALLEST: Board = {
  ...plain(3, 3),
  note: 'Merge equal tiles, and make 256.',
  rules: { size: { rows: 3, columns: 3 }, target: 256 },
}

const RETIRED: Board = {
  ...plain(3, 3),
  id: '3x3-2048',
  note: 'Play this game to its end. The next is won with 256.',
  successor: SMALLEST,
}

export const BOARDS: Board[] = [
  SMALLEST,
  ...SIDES.slice(1).map((side) => plain(side, side)),
  {
    id: 'fibonacci',
    name: 'Fibonacci',
    note: 'Merge 1 + 1, 1 + 2, 2 + 3, 3 + 5… up to 2584.',
    group: 'Other rules',
    rules: { size: { rows: 4, columns: 4 }, merge: 'fibonacci' },
    earns: { swap: 377, remove: 610 },
  },
  shape('cross', 'Cross', '##..##/##..##/....../....../##..##/##..##'),
  shape('diamond', 'Diamond', '##..##/#....#/....../....../#....#/##..##'),
  shape('doughnut', 'Doughnut', '....../....../..##../..##../....../......'),
  shape('pillars', 'Pillars', '....../.#..#./....../....../.#..#./......'),
  shape('hourglass', 'Hourglass', '....../#....#/##..##/##..##/#....#/......'),
  ...SIDES.flatMap((rows) =>
    SIDES.filter((side) => side !== rows).map((side) => plain(rows, side)),
  ),
]

const BY_ID = new Map<unknown, Board>([...BOARDS, RETIRED].map((board) => [board.id, board]))

export function findBoard(id: unknown): Board | undefined {
  return BY_ID.get(id)
}

export const USUAL_BOARD: Board = findBoard('4x4')!

/** One spelling of the options that tell boards apart. */
function rulesTextOf({ options: { size, walls, merge } }: Game): string {
  return JSON.stringify([size, walls, merge])
}

let byShape: Map<string, Board> | undefined

/** The board whose records a game belongs to, if the site offers it. */
export function boardOf(game: Game): Board | undefined {
  byShape ??= new Map(BOARDS.map((board) => [rulesTextOf(createGame(board.rules)), board]))
  return byShape.get(rulesTextOf(game))
}

/** The board that could have dealt a game, and saves it. */
export function dealerOf(game: Game): Board | undefined {
  const board = boardOf(game)
  return board === SMALLEST && game.options.target !== SMALLEST.rules.target ? RETIRED : board
}
