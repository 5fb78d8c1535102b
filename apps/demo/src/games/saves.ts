// The board's own saves, by the format that the package documents.
import { deserialize, type Game } from '@2048/react/core'
import { readJson, storedKeys } from '../site/stored'
import { dailyDayOf, dailySeed, MODES } from './modes'

/** The game in a stored code, or nothing if the code is damaged. */
export function openCode(code: unknown): Game | undefined {
  const result = typeof code === 'string' ? deserialize(code, { maxMoves: Infinity }) : undefined
  return result?.ok ? result.value : undefined
}

function dailyKey(day: string): string {
  const slot = [MODES.daily.storageKey, 4, 2048, 0.1, 2, 0, dailySeed(day), null]
  return `g2048:${JSON.stringify(slot)}:game`
}

/** The try at a day's daily that the board has saved, from its first move on. */
export function dailyTry(day: string): Game | undefined {
  return openCode((readJson(dailyKey(day)) as { code?: unknown } | null)?.code)
}

/** Takes a deleted daily off the board too. */
export function forgetDailyTry(day: string): void {
  if (readJson(dailyKey(day))) localStorage.removeItem(dailyKey(day))
}

export function isUnderWay(game: Game | undefined): boolean {
  return !!game && game.moveCount > 0 && !game.over
}

/** Whether the solver must leave a game alone: it has the tiles of a daily still being tried. */
export function isLiveDaily(game: Game): boolean {
  const day = dailyDayOf(game)
  return !!day && isUnderWay(dailyTry(day))
}

/** Whether the board has this very game saved under the `storageKey`, and so its clock too. */
export function isSaved(storageKey: string, code: string): boolean {
  return storedKeys(`g2048:["${storageKey}",`).some(
    (key) => key.endsWith(':game') && (readJson(key) as { code?: unknown } | null)?.code === code,
  )
}
