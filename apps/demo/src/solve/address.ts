import { toGrid, type Cell, type Game } from '@2048/react/core'
import { fromCells, toWords, type Draft } from '../lab/draft'
import { boardField, draftField, readDraft, toHash } from '../lab/draft-address'
import { pathTo } from '../site/paths'
import {
  DIRECTIONS,
  EMPTY_POSITION,
  examine,
  positionOf,
  withDraft,
  type Position,
  type Rules,
} from './position'

const USUAL_FOUR_CHANCE = 0.1

/** The page's own spelling. As board text, Fibonacci's `1 2 3` could pass for a heading. */
function readBoard(fields: URLSearchParams): Draft | undefined {
  const board = fields.get('board')
  if (!board || !/^\d[\d /]*$/.test(board)) return readDraft(fields)
  return fromCells(toWords(board.split('/').map((row) => row.trim().split(/ +/).map(Number))))
}

/** Each wall is a row and a column, counted from 1, as in `1.1 1.2`. */
function readWalls(text: string): Cell[] {
  return [...text.matchAll(/(\d+)\.(\d+)/g)].map(([, row, column]) => ({
    row: Number(row) - 1,
    column: Number(column) - 1,
  }))
}

/** The position that an address holds after its `#`. A bad rule is left for `examine` to name. */
export function readPosition(hash: string): Position {
  const fields = new URLSearchParams(hash)
  const draft = readBoard(fields) ?? EMPTY_POSITION.draft
  if (draft.game) return withDraft(EMPTY_POSITION, draft)
  const [walls, fours] = [fields.get('walls'), fields.get('fours')]
  const rules: Rules = {
    walls: walls ? readWalls(walls) : undefined,
    merge: fields.has('fibonacci') ? 'fibonacci' : undefined,
    fourChance: fours ? Number(fours) : undefined,
  }
  return { draft, rules, moved: DIRECTIONS.find((one) => one === fields.get('moved')) }
}

/** The hash that holds a position, mistakes included. */
export function writePosition(position: Position): string {
  const { draft, rules, moved } = position
  // A game stays a code, so that a reload still knows whether it is a daily.
  if (draft.game) return toHash({ text: draft.text })
  const { game, fault } = examine(position)
  const { walls, merge, fourChance = USUAL_FOUR_CHANCE } = rules
  return toHash({
    ...(game && !fault ? boardField(toGrid(game)) : draftField(draft)),
    ...(walls && { walls: walls.map(({ row, column }) => `${row + 1}.${column + 1}`).join(' ') }),
    ...(merge === 'fibonacci' && { fibonacci: '1' }),
    ...(fourChance !== USUAL_FOUR_CHANCE && { fours: String(fourChance) }),
    ...(moved && { moved }),
  })
}

/** The Solve page, on a game's board. */
export function solvePath(game: Game): string {
  return pathTo(`/solve/#${writePosition(positionOf(game))}`)
}
