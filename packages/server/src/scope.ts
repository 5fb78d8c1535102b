import type { Database } from './database/open'
import type { Settings } from './settings'

/** What every step of one contest works with. */
export interface Scope extends Pick<Database, 'db' | 'clock'> {
  /** The contest's id, which is in every row of it. */
  contest: string
  settings: Settings
}

/** Runs steps that must all be stored, or none. They must use the scope that they are given. */
export function inTransaction<T>(scope: Scope, steps: (scope: Scope) => Promise<T>): Promise<T> {
  return scope.db.transaction().execute((db) => steps({ ...scope, db }))
}
