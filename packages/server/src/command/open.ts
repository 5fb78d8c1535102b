// The contest that the flags name, with what its database remembers of the others.
import { openContest, type OpenContest } from '../contest'
import { openDatabase } from '../database/open'
import { describeDifference, parseRules } from '../rules'
import { readSettings, type Settings } from '../settings'
import type { Flags } from './flags'

export interface Opened {
  contest: OpenContest
  /** Whether the database had this contest already. */
  existed: boolean
}

/** Rules that no flag gives are those that the contest was played by. */
export async function openByFlags(
  { id, database: address, rules: given, terms, origins }: Flags,
  more: Partial<Settings> = {},
): Promise<Opened> {
  // A bad flag is refused before any file is made. A time limit may be among what is remembered.
  readSettings({ id, database: address, rules: given.rules, origins })
  const database = openDatabase(address)
  try {
    await database.prepare()
    const query = database.db.selectFrom('g2048_contests').select('rules').where('id', '=', id)
    const stored = await query.executeTakeFirst()
    const played = stored?.rules ? parseRules(stored.rules) : {}
    const rules = { ...played, ...given, rules: { ...played.rules, ...given.rules } }
    if (rules.live && !rules.timeLimit) throw new Error('--live needs a --time-limit, such as 180.')
    const settings = {
      ...readSettings({ id, database: address, origins, ...rules }),
      terms,
      ...more,
    }
    if (stored?.rules && stored.rules !== settings.spelledRules) {
      throw new Error(
        `The contest "${id}" was played with ${describeDifference(stored.rules, settings.spelledRules)}. ` +
          'Leave that flag out to go on with it, or start a new contest with --id NAME.',
      )
    }
    return { contest: openContest(settings, database), existed: !!stored }
  } catch (error) {
    await database.db.destroy()
    throw error
  }
}
