// Reads the board's own saves, by the format in docs/guide/saving.md. Only the board writes them.
import { deserialize, type Game } from '@2048/react/core'
import { readJson, storedKeys } from '../site/stored'
import { dailyDayOf, dailySeed } from './modes'

/** The game in a stored code, or nothing if the code is damaged. */
export function openCode(code: unknown): Game | undefined {
  const result = typeof code === 'string' ? deserialize(code, { maxMoves: Infinity }) : undefined
  return result?.ok ? result.value : undefined
}

/** The player's try at a day's challenge, from its first move on. */
export function dailyTry(day: string): Game | undefined {
  const slot = `g2048:${JSON.stringify(['daily', 4, 2048, 0.1, 2, 0, dailySeed(day), null])}`
  const save = readJson(`${slot}:game`) as { code?: unknown } | null
  return openCode(save?.code)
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
