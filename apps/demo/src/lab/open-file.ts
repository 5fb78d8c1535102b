import { fromFile } from './draft'
import { change, replaceBoard } from './store'

/** More than the readers take, so that they refuse a huge file without all of it being read. */
const MOST_BYTES = 200_000

/** A file that is no text leaves the board as it is. */
export async function openFile(file: File): Promise<void> {
  const refuse = (reason: string): void =>
    change({ mishap: `${file.name} did not open. ${reason}` })
  const buffer = await file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => undefined)
  if (!buffer) return refuse('It could not be read. Is it a folder?')
  const result = fromFile(new Uint8Array(buffer))
  if (result.ok) replaceBoard(result.value)
  else refuse(result.error.message)
}
