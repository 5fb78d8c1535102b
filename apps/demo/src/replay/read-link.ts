import { deserialize, type Game, type Result } from '@2048/react/core'
import { PLAY_FROM } from '../site/paths'

/** The game in a code, or in a link that holds one. */
export function readLink(text: string): Result<Game> {
  const code = text.slice(text.lastIndexOf('#') + 1).trim()
  return deserialize(code.startsWith(PLAY_FROM) ? code.slice(PLAY_FROM.length) : code)
}
