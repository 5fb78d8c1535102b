// Opening the file of a game, which this browser may have already.
import {
  deleteGame,
  isDeleted,
  keepGame,
  keptGame,
  keptGames,
  restoreGame,
  sync,
} from '../made/kept-games'
import { contentOf, copyOf, LONGEST_TITLE, titleOf, type MadeGame } from '../made/made-game'
import { editorOf } from './editor'
import { readGameFile } from './game-file'

export interface Opened {
  id: string
  /** The file's version, if the game in this browser differs from it. Neither has been changed. */
  otherVersion?: MadeGame
}

/** Throws a `Refusal`. */
export async function openFile(file: File): Promise<Opened> {
  await sync()
  const known = keptGames().games.map(({ game }) => game)
  const game = await readGameFile(file, known)
  const kept = keptGame(game.id)
  if (!kept) {
    // Storage that cannot be read may hold another version under this id.
    const added = keptGames().status === 'read' ? game : copyOf(game)
    keepGame(added)
    return { id: added.id }
  }
  if (isDeleted(kept)) restoreGame(kept)
  return { id: game.id, otherVersion: contentOf(kept.game) === contentOf(game) ? undefined : game }
}

/** A copy of a version. If it has the title of the `other` version, `mark` tells them apart. */
function markedCopyOf(version: MadeGame, other: MadeGame | undefined, mark: string): MadeGame {
  const title = titleOf(version)
  if (!other || title !== titleOf(other)) return copyOf(version)
  return copyOf({ ...version, title: title.slice(0, LONGEST_TITLE - mark.length) + mark })
}

/** The version that gives way becomes a deleted game, so it can be brought back after a reload too. */
export async function takeVersion(version: MadeGame): Promise<void> {
  const editor = editorOf(version).getState()
  const replaced = markedCopyOf(await editor.settled(), version, ' (replaced)')
  keepGame(replaced)
  deleteGame(replaced.id)
  editor.replace(version)
}

/** Returns the id of the new game. */
export function keepAsCopy(version: MadeGame): string {
  const copy = markedCopyOf(version, keptGame(version.id)?.game, ' (copy)')
  keepGame(copy)
  return copy.id
}
