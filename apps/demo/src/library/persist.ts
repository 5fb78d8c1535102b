// A browser may clear a site's storage, unless it has agreed to keep it. Safari does so after
// seven days of use without a visit, and the others when the disk runs short.
import * as v from 'valibot'
import { stored } from '../site/stored'
import { announceChange } from './database'

/** Firefox asks the player each time, and Chrome may say yes to a site that it first refused. */
const PATIENCE_MS = 30 * 86_400_000

const askedAt = stored('site:persist:1', v.number(), -Infinity)

/** Without HTTPS there is nobody to ask, which is a no. */
async function ask(question: 'persist' | 'persisted'): Promise<boolean> {
  try {
    return await navigator.storage[question]()
  } catch {
    return false
  }
}

export function isPersisted(): Promise<boolean> {
  return ask('persisted')
}

/** Asks the browser to keep the storage, and resolves to its answer. */
export async function persist(): Promise<boolean> {
  askedAt.set(Date.now())
  const granted = await ask('persist')
  if (granted) announceChange()
  return granted
}

/** Asks without the player's bidding, so not often. */
export async function persistIfDue(): Promise<void> {
  if (Date.now() - askedAt.get() >= PATIENCE_MS) await persist()
}
