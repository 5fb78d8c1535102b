// The page's side of an import. The worker has no localStorage, so what belongs there is done here.
import { raiseBests } from '../games/bests'
import { announceChange } from './database'
import type { Imported, ImportMessage } from './import-worker'
import { catchUp } from './library'
import { persistIfDue } from './persist'

/** Adds all that is sound in a file, or rejects with a message for the player and adds nothing. */
export async function importFile(
  file: Blob,
  onProgress: (done: number, total: number) => void,
): Promise<Imported> {
  // If the library refuses this, it refuses the worker too, which says so.
  await catchUp().catch(() => {})
  const worker = new Worker(new URL('./import-worker.ts', import.meta.url), { type: 'module' })
  const outcome = await new Promise<Exclude<ImportMessage, { type: 'progress' }>>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<ImportMessage>) =>
      data.type === 'progress' ? onProgress(data.done, data.total) : resolve(data)
    worker.onerror = (event) => {
      event.preventDefault()
      resolve({ type: 'failed', reason: 'The import could not start. Reload, and try again.' })
    }
    worker.postMessage(file)
  })
  worker.terminate()
  if (outcome.type === 'failed') throw new Error(outcome.reason)

  raiseBests(outcome.bests.flatMap((scores) => Object.entries(scores)))
  announceChange()
  if (outcome.imported.added) void persistIfDue()
  return outcome.imported
}
