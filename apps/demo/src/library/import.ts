import { raiseBests } from '../games/bests'
import { readFile, type Refusal } from './file'
import { addGames } from './library'
import type { Merge } from './merge'

export interface Imported extends Omit<Merge, 'changed'> {
  refused: Refusal[]
}

/** Adds a file's sound games in one transaction. Throws a `FileError` for a file that will not do. */
export async function importFile(
  file: Blob,
  onProgress: (done: number, total: number) => void,
): Promise<Imported> {
  const { entries, refused, bests } = await readFile(file, onProgress)
  const { added, updated, known } = await addGames(entries)
  // Nothing proves these, so they are not believed of a file that is damaged elsewhere.
  if (!refused.length) raiseBests(Object.entries(bests))
  return { added, updated, known, refused }
}
