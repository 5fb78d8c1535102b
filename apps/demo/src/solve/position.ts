// A board that a player has entered, with the rules that it is played by.
import {
  createGame,
  Game2048Error,
  move,
  toGrid,
  valueOfLevel,
  type Cell,
  type Direction,
  type Fault,
  type Game,
  type GameOptions,
  type Grid,
} from '@2048/react/core'
import { isWall } from '../games/cells'
import {
  fromCells,
  LONGEST_SIDE,
  shaped,
  toWords,
  valueOf,
  widthOf,
  type Draft,
} from '../lab/draft'

export type Rules = Pick<GameOptions, 'walls' | 'merge' | 'fourChance'>

export interface Position {
  /** The lab reads it by the classic rules, so only `examine` can say whether it is right. */
  draft: Draft
  rules: Rules
  /** The move that has been taken, while its new tile is yet to be placed. */
  moved: Direction | undefined
}

export const EMPTY_POSITION: Position = {
  draft: fromCells(shaped([], 4, 4)),
  rules: {},
  moved: undefined,
}

export const DIRECTIONS: readonly Direction[] = ['up', 'down', 'left', 'right']

/** The engine takes no larger tile in a starting position. */
const LARGEST_TILE = 2 ** 40

/** Every tile that the rules have, from the lowest up. */
export function tilesOf({ merge }: Rules): number[] {
  const tiles: number[] = []
  for (let level = 1; valueOfLevel(level, { merge }) <= LARGEST_TILE; level++) {
    tiles.push(valueOfLevel(level, { merge }))
  }
  return tiles
}

export const placeOf = ({ row, column }: Cell): string => `Row ${row + 1}, column ${column + 1}`

export function positionOf(game: Game): Position {
  const { walls, merge, fourChance } = game.options
  const draft = fromCells(toWords(toGrid(game)))
  return { draft, rules: { walls, merge, fourChance }, moved: undefined }
}

/** A game's code brings its own rules. Any other board keeps those in force, and the walls if its size is the same. */
export function withDraft({ draft: before, rules }: Position, draft: Draft): Position {
  const { game, text, cells } = draft
  if (game) {
    const position = positionOf(game)
    return { ...position, draft: { ...position.draft, text, game } }
  }
  const isSameSize =
    cells.length === before.cells.length && widthOf(cells) === widthOf(before.cells)
  return { draft, rules: isSameSize ? rules : { ...rules, walls: undefined }, moved: undefined }
}

export function withTile({ cells }: Draft, { row, column }: Cell, value: number): Draft {
  const next = shaped(cells, cells.length, widthOf(cells))
  next[row]![column] = value ? String(value) : ''
  return fromCells(next)
}

/** The cell in which two drafts differ, if they differ in one alone. */
export function onlyChange(before: Draft, after: Draft): Cell | undefined {
  const [first, second] = after.cells.flatMap((words, row) =>
    words.flatMap((word, column) => (word === before.cells[row]?.[column] ? [] : { row, column })),
  )
  return second ? undefined : first
}

/** The board that a move leaves, before its new tile. */
export function slid(game: Game, direction: Direction): Game {
  const after = move(game, direction)
  return { ...after, tiles: after.tiles.filter(({ id }) => id !== after.lastMove!.spawnedId) }
}

/** What can be made of a position. */
export interface Examined {
  /** The board to draw, on which a bad cell is empty. There is none if the engine has no such board. */
  game?: Game
  /** The first thing that is wrong. With one, the game is not to be rated. */
  fault?: Fault
}

function faultIn(
  value: number | string,
  cell: Cell,
  rules: Rules,
  tiles: number[],
): Fault | undefined {
  const refuse = (problem: string): Fault => ({
    code: 'invalid-cell',
    message: `${placeOf(cell)}: ${problem}.`,
    row: cell.row + 1,
    column: cell.column + 1,
  })
  if (value === 0) return
  if (isWall(rules, cell)) return refuse('this cell is a wall, so it cannot hold a tile')
  if (typeof value === 'string') return refuse(`"${value.slice(0, 20)}" is not a number`)
  if (!tiles.includes(value)) {
    return refuse(`${value} is not a tile. The tiles are ${tiles.slice(0, 5).join(', ')} and so on`)
  }
}

const WRONG_SIZE: Fault = {
  code: 'invalid-grid',
  message: `The solver takes a board of at least two cells, and of up to ${LONGEST_SIDE} cells a side.`,
}

export function examine({ draft, rules }: Pick<Position, 'draft' | 'rules'>): Examined {
  const [rows, columns] = [draft.cells.length, widthOf(draft.cells)]
  // Which cells are bad depends on the rules. Any other fault is the reader's to find.
  const isAboutText = draft.fault?.code !== 'invalid-cell' && draft.text.trim()
  const faults = [isAboutText ? draft.fault : undefined]
  if (rows * columns < 2 || Math.max(rows, columns) > LONGEST_SIDE) {
    return { fault: faults[0] ?? WRONG_SIZE }
  }

  const tiles = tilesOf(rules)
  const startGrid: Grid = shaped(draft.cells, rows, columns).map((words, row) =>
    words.map((word, column) => {
      const value = valueOf(word)
      const fault = faultIn(value, { row, column }, rules, tiles)
      faults.push(fault)
      return fault ? 0 : Number(value)
    }),
  )
  try {
    return { game: createGame({ ...rules, startGrid, seed: 'solve' }), fault: faults.find(Boolean) }
  } catch (error) {
    if (!(error instanceof Game2048Error)) throw error
    // The cells have been checked, so the rules are at fault, and only an address brings bad ones.
    const message = `The rules in the address do not fit this board: ${error.message}`
    return { fault: { code: error.code, message } }
  }
}
