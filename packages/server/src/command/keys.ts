// The keys to the organiser's page. The database holds only their hashes.
import { KEY_HEADER } from '@2048/core/internal'
import { createLimiter } from '../rates'
import { inTransaction, type Scope } from '../scope'
import { hashOf, randomId } from '../secrets'
import type { OrganiserCheck } from '../settings'

/** Makes a key. Earlier ones go on working unless `replace` is set. */
export async function addKey(outer: Scope, replace: boolean): Promise<string> {
  const key = randomId()
  await inTransaction(outer, async ({ db, contest }) => {
    if (replace) await db.deleteFrom('g2048_keys').where('contest', '=', contest).execute()
    await db
      .insertInto('g2048_keys')
      .values({ contest, hash: hashOf(key, contest) })
      .execute()
  })
  return key
}

/**
 * Says whether a request has a key, and refuses an address that has sent too many wrong ones. A key
 * that has already worked from that address still does, so a guesser there cannot lock the organiser out.
 */
export function createKeyCheck(): OrganiserCheck {
  const guesses = createLimiter('wrongKeysAtAnAddress', 'Too many wrong keys. Wait a minute.')
  const proven = new Set<string>()
  return async (request, address, { db, contest }) => {
    const key = request.headers.get(KEY_HEADER)
    if (!key) return false
    const hash = hashOf(key, contest)
    const use = `${hash} ${address}`
    // It is counted before the answer is known, so that guesses sent at once do not all get one.
    const isGuess = !proven.has(use)
    if (isGuess) await guesses.count(address)
    const found = await db
      .selectFrom('g2048_keys')
      .select('hash')
      .where('contest', '=', contest)
      .where('hash', '=', hash)
      .executeTakeFirst()
    if (!found) return false
    if (isGuess) await guesses.forgive(address)
    proven.add(use)
    return true
  }
}
