import { createGame, move, toGrid } from '@2048/react/core'
import type { Direction, Game, GameOptions } from '@2048/react/core'
import { expect, fireEvent, userEvent, waitFor, within } from 'storybook/test'

const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' }

/** For `waitFor` and `findBy`: the solver's first answer waits for its worker to load. */
export const SOLVER_WAIT = { timeout: 30_000 }

export const boardIn = (root: HTMLElement): HTMLElement => partIn(root, 'board')!

/** The element with this `data-2048`. */
export const partIn = (root: HTMLElement, name: string): HTMLElement | null =>
  root.querySelector(`[data-2048="${name}"]`)

/** The board as it is drawn. */
export function gridIn(root: HTMLElement): number[][] {
  const { rows, columns } = boardIn(root).dataset
  const grid = Array.from({ length: Number(rows) }, () => Array<number>(Number(columns)).fill(0))
  for (const { dataset } of root.querySelectorAll<HTMLElement>('[data-2048="tile"]')) {
    grid[Number(dataset.row)]![Number(dataset.column)] = Number(dataset.value)
  }
  return grid
}

export const tilesIn = (root: HTMLElement): number[] => gridIn(root).flat().filter(Boolean)

const OPTIONS = [
  'size',
  'seed',
  'target',
  'fourChance',
  'startTiles',
  'startGrid',
  'startScore',
  'moveLimit',
  'powerUps',
  'walls',
  'merge',
] as const

/** The engine's game after these moves. `options` may be all of a story's args. */
export function after(options: GameOptions, ...directions: Direction[]): Game {
  const start = createGame(Object.fromEntries(OPTIONS.map((name) => [name, options[name]])))
  return directions.reduce((game, direction) => move(game, direction), start)
}

/** Focuses the board and presses the arrows. */
export async function press(root: HTMLElement, ...directions: Direction[]): Promise<void> {
  boardIn(root).focus()
  await userEvent.keyboard(directions.map((direction) => `{${KEYS[direction]}}`).join(''))
}

/** A key that leaves the focus where it is, for a story that also plays on its docs page. */
export async function pressUnfocused(root: HTMLElement, direction: Direction): Promise<void> {
  const board = partIn(root, 'board')
  // There is none while a control has a value that the game refuses.
  if (board) await fireEvent.keyDown(board, { key: KEYS[direction] })
}

export async function swipeLeft(root: HTMLElement, part = 'board'): Promise<void> {
  const target = partIn(root, part)!
  await userEvent.pointer([
    { keys: '[TouchA>]', target, coords: { clientX: 200, clientY: 100 } },
    { pointerName: 'TouchA', target, coords: { clientX: 100, clientY: 100 } },
    { keys: '[/TouchA]', target },
  ])
}

export async function click(root: HTMLElement, name: string): Promise<void> {
  await userEvent.click(await within(root).findByRole('button', { name }))
}

export async function expectBoard(root: HTMLElement, game: Game): Promise<void> {
  await waitFor(() => expect(gridIn(root)).toEqual(toGrid(game)))
}

export async function expectScore(root: HTMLElement, score: number): Promise<void> {
  await waitFor(() => expect(partIn(root, 'score')).toHaveTextContent(new RegExp(`^${score}$`)))
}

export async function expectSpoken(root: HTMLElement, text: string | RegExp): Promise<void> {
  await waitFor(() => expect(partIn(root, 'announcer')).toHaveTextContent(text), SOLVER_WAIT)
}
