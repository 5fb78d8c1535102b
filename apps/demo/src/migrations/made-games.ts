// Made games of version 1. They had no id in a link or a file, and their progress was saved under
// their title and the name of their last tile.
import { contentOf, storageKeyOf, titleOf, type MadeGame } from '../made/made-game'
import type { MadeSchema } from '../made/record'
import { readGame } from '../made/schema'
import type { Upgrade } from '../site/database'

/** How version 1 told a name from the emoji before it. */
const EMOJI_AND_SPACE = /^(?=\S*[\p{Extended_Pictographic}\p{Regional_Indicator}])[^\s\p{L}]+\s+/u

function releasedKeyOf(game: MadeGame): string {
  const last = game.faces.at(-1)
  const name = last && (last.name.trim() || `Tile ${game.faces.length}`)
  return `made ${titleOf(game)} ${last?.image ? name : name?.replace(EMOJI_AND_SPACE, '')}`
}

/** The saves are copied and not moved, since several games may have shared them. */
function inheritProgress(game: MadeGame): void {
  const startOf = (storageKey: string): string => `g2048:[${JSON.stringify(storageKey)},`
  const [from, to] = [startOf(releasedKeyOf(game)), startOf(storageKeyOf(game))]
  try {
    const keys = Object.keys(localStorage)
    if (keys.some((key) => key.startsWith(to))) return
    for (const key of keys.filter((key) => key.startsWith(from))) {
      localStorage.setItem(to + key.slice(from.length), localStorage.getItem(key)!)
    }
  } catch {
    // Storage is blocked or full, which the board reports when it cannot save.
  }
}

/** FNV-1a, of 32 bits. */
function hashOf(text: string): string {
  let hash = 0x811c9dc5
  for (const character of text) hash = Math.imul(hash ^ character.codePointAt(0)!, 0x01000193)
  return (hash >>> 0).toString(36)
}

/**
 * The game of a link or a file. It is the one of `known` that has the same content, if there is
 * one. Otherwise its id is made from its content, so that it is the same game each time it opens.
 */
export function readReleasedGame(json: unknown, known: MadeGame[] = []): MadeGame {
  const read = readGame({ ...Object(json), id: 'unknown' })
  const same = known.find((game) => contentOf(game) === contentOf(read))
  if (same) return same

  const { title, faces, rows, columns, merge, walls } = read
  const tiles = faces.map(({ name, image }) => [name, image])
  const game = {
    ...read,
    id: hashOf(JSON.stringify([title, tiles, rows, columns, merge, walls])),
    // A file spelled out the name that a tile without one is shown by.
    faces: faces.map((face, at) => (face.name === `Tile ${at + 1}` ? { ...face, name: '' } : face)),
  }
  inheritProgress(game)
  return game
}

/** A record's id becomes its game's. A record that cannot be read stays as it is. */
export const upgradeMadeGames: Upgrade<MadeSchema> = async (connection, from, _to, transaction) => {
  if (from < 1) connection.createObjectStore('games', { keyPath: 'id' })
  const games = transaction.objectStore('games')
  games.createIndex('revision', 'revision')
  for (const { id, editedAt, game: released } of await games.getAll()) {
    try {
      const game = readGame({ ...released, id })
      inheritProgress(game)
      void games.put({ id, revision: id, editedAt, game })
    } catch {
      continue
    }
  }
}
