import { stored } from '../site/stored'

/** Firefox asks the player each time, and Chrome may say yes to a site that it first refused. */
const PATIENCE_MS = 30 * 86_400_000

const askedAt = stored('site:persist:1', (json) => (typeof json === 'number' ? json : -Infinity))

/** Asks the browser not to clear the site's storage when the disk runs short. */
export async function askToPersist(): Promise<void> {
  if (Date.now() - askedAt.get() < PATIENCE_MS) return
  askedAt.set(Date.now())
  try {
    if (!(await navigator.storage.persisted())) await navigator.storage.persist()
  } catch {
    // Without HTTPS there is nobody to ask.
  }
}
