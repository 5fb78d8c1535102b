// Brings all that an earlier release left in a browser into today's library, once.
import { raiseBests } from '../games/bests'
import { entryOf, fingerprint } from '../games/entry'
import { MODES } from '../games/modes'
import { openCode } from '../games/open-code'
import { idsUnder, type Writing } from '../library/database'
import { entryOfSave, readBoardSaves } from './board-saves'
import { storeRivals, withClock } from './challenges'

/** The saves are left as they are, since the boards go on with them. */
async function storeBoardSaves(writing: Writing): Promise<void> {
  const games = writing.objectStore('games')
  const saves = readBoardSaves()
  raiseBests(saves.bests)
  // An earlier release has looked at these, so the player has deleted any that is missing.
  const seen = new Set(await writing.objectStore('meta').get('swept'))
  for (const save of saves.games) {
    const entry = !seen.has(fingerprint(save.code)) && entryOfSave(save)
    // Where the library knows the deal, the board reports its turns, with all that a save lacks.
    if (entry && !(await games.count(idsUnder(entry.id)))) await games.put(entry)
  }
}

export async function migrateLibrary(writing: Writing): Promise<void> {
  const meta = writing.objectStore('meta')
  if (await meta.get('migrated')) return
  const [games, challenges] = [writing.objectStore('games'), writing.objectStore('challenges')]
  await storeBoardSaves(writing)
  for (const challenge of await challenges.getAll()) await challenges.put(withClock(challenge))

  const entries = await games.getAll()
  for (const entry of entries) {
    const { id, over, mode, code } = entry
    const game = over && (MODES[mode].powerUps || !MODES[mode].records) && openCode(code)
    if (game) await games.put({ ...entryOf(game, entry), id })
  }
  // Version 2 had records, so there a game's challenge is missing only if the player deleted it.
  if (await meta.get('unlinked')) await storeRivals(writing, entries)
  await meta.clear()
  await meta.put([], 'migrated')
}
