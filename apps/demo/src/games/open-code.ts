import { deserialize, type Game } from '@2048/react/core'

/** The game in a stored code, or nothing if the code is damaged. */
export function openCode(code: unknown): Game | undefined {
  const result = typeof code === 'string' ? deserialize(code, { maxMoves: Infinity }) : undefined
  return result?.ok ? result.value : undefined
}
