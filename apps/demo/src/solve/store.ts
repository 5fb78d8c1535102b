import { toGrid, type Cell, type Direction, type Game } from '@2048/react/core'
import type { Board } from '../games/boards'
import { createAddressStore } from '../lab/address-store'
import { fromCells, fromFile, resized, shaped, toWords, widthOf, type Draft } from '../lab/draft'
import { readPosition, writePosition } from './address'
import { onlyChange, slid, tilesOf, withDraft, withTile, type Position } from './position'

/** How many steps can be taken back. */
const MOST_STEPS = 200

/** `'enter'` goes on from each cell to the next. `'correct'` closes after one. */
export type KeypadMode = 'enter' | 'correct'

export interface Session extends Position {
  /** The earlier positions, as hashes, with the latest last. */
  past: string[]
  /** The new tile that was just placed, while one more tap would make it the larger kind. */
  placed?: Cell
  /** Absent while the keypad is closed. */
  keypad?: KeypadMode
  /** Why something that was pasted or dropped was not taken. The board is not at fault. */
  mishap?: string
}

const store = createAddressStore<Session>({
  read: ({ hash, kept }) => ({ ...readPosition(hash), past: Array.isArray(kept) ? kept : [] }),
  write: (session) => ({ hash: writePosition(session), kept: session.past }),
})

/** `undefined` on the server and while hydrating. */
export const useSession: () => Session | undefined = store.use

function amend(changes: Partial<Session>): void {
  store.change({ placed: undefined, keypad: undefined, mishap: undefined, ...changes })
}

/** Makes a change that `stepBack` can take back. */
function step(changes: Partial<Session>): void {
  const now = store.get()
  const hash = writePosition(now)
  const isChange = hash !== writePosition({ ...now, ...changes })
  amend({ ...changes, past: isChange ? [...now.past, hash].slice(-MOST_STEPS) : now.past })
}

/** If the step was about one cell, it returns that cell, and an open keypad stays open for it. */
export function stepBack(): Cell | undefined {
  const { draft, past, keypad } = store.get()
  if (!past.length) return
  const position = readPosition(past.at(-1)!)
  const cell = onlyChange(draft, position.draft)
  amend({ ...position, past: past.slice(0, -1), keypad: cell && keypad })
  return cell
}

export function takeMove(game: Game, direction: Direction): void {
  step({ draft: fromCells(toWords(toGrid(slid(game, direction)))), moved: direction })
}

/** Places the new tile, as the smaller of its two kinds. */
export function placeTile(cell: Cell): void {
  const { draft, rules } = store.get()
  step({ draft: withTile(draft, cell, tilesOf(rules)[0]!), moved: undefined, placed: cell })
}

export function raiseTile(cell: Cell): void {
  const { draft, rules } = store.get()
  amend({ draft: withTile(draft, cell, tilesOf(rules)[1]!) })
}

export function showKeypad(keypad: KeypadMode | undefined): void {
  amend({ keypad })
}

export function setCell(cell: Cell, value: number, keypad?: KeypadMode): void {
  step({ draft: withTile(store.get().draft, cell, value), keypad })
}

export function clearBoard(): void {
  const { cells } = store.get().draft
  const draft = fromCells(
    cells.length ? shaped([], cells.length, widthOf(cells)) : shaped([], 4, 4),
  )
  step({ draft, moved: undefined })
}

/** The tiles that were entered stay where they are. */
export function chooseBoard({ rules: { size, walls, merge } }: Board): void {
  const draft = resized(store.get().draft, size.rows, size.columns)
  step({ draft, rules: { walls, merge }, moved: undefined })
}

/** For each key that is typed, so it is no step. */
export function editBoard(draft: Draft): void {
  amend(withDraft(store.get(), draft))
}

export function replaceBoard(draft: Draft): void {
  step(withDraft(store.get(), draft))
}

export function refuse(mishap: string): void {
  store.change({ mishap })
}

export async function openFile(file: File): Promise<void> {
  const draft = await fromFile(file)
  if (typeof draft === 'string') refuse(draft)
  else replaceBoard(draft)
}
