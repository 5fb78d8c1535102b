// What the play page keeps outside the library: the chosen board, and the boards' own saves, whose
// keys the package documents.
import type { GameStorage } from '@2048/react'
import { deserialize, type Game } from '@2048/react/core'
import { readJson, stored } from '../site/stored'
import { findBoard, type Board } from './boards'
import { dailySeed, MODES, type Mode } from './modes'

type Area = 'localStorage' | 'sessionStorage'

interface BoardChoice {
  get(): Board | undefined
  set(board: Board): void
}

/** Stored as `{ rows, columns, board? }`, where `board` names one that is more than a size. */
function boardChoice(area: Area): BoardChoice {
  const choice = stored<Record<string, unknown>>('site:size', (json) => ({ ...json! }), area)
  return {
    get() {
      const { rows, columns, board } = choice.get()
      return findBoard(board ?? `${rows}x${columns}`)
    },
    set: ({ id, isPlain, rules }) => choice.set({ ...rules.size, board: isPlain ? undefined : id }),
  }
}

/** The board last chosen in any tab, which a new tab starts with. */
export const lastBoard: BoardChoice = boardChoice('localStorage')
export const tabBoard: BoardChoice = boardChoice('sessionStorage')

/** Where a side game is saved, so that each tab has its own. Merely naming the area may throw. */
export const tabSaves: GameStorage = {
  getItem: (key) => sessionStorage.getItem(key),
  setItem: (key, text) => sessionStorage.setItem(key, text),
  removeItem: (key) => sessionStorage.removeItem(key),
}

/** The game in a stored code, or nothing if the code is damaged. */
export function openCode(code: unknown): Game | undefined {
  const result = typeof code === 'string' ? deserialize(code, { maxMoves: Infinity }) : undefined
  return result?.ok ? result.value : undefined
}

/** The key of a mode's save on the usual board. */
function keyOf(mode: Mode, seed: string | null): string {
  return `g2048:${JSON.stringify([MODES[mode].storageKey, 4, 2048, 0.1, 2, 0, seed, null])}:game`
}

function savedGame(key: string, area: Area): Game | undefined {
  return stored(key, (json) => openCode((json as { code?: unknown } | null)?.code), area).get()
}

export function tabSideGame(): Game | undefined {
  return savedGame(keyOf('position', null), 'sessionStorage')
}

/** The side game of a release that had one for all tabs. */
export function releasedSideGame(): Game | undefined {
  return savedGame(keyOf('position', null), 'localStorage')
}

/** The try at a day's daily that the board has saved, from its first move on. */
export function dailyTry(day: string): Game | undefined {
  return savedGame(keyOf('daily', dailySeed(day)), 'localStorage')
}

/** Takes a deleted daily off the board too. */
export function forgetDailyTry(day: string): void {
  const key = keyOf('daily', dailySeed(day))
  if (readJson(key)) localStorage.removeItem(key)
}
