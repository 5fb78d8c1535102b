// A SQLite file, as Kysely wants it.
import type { SqliteDatabase, SqliteStatement } from 'kysely'

/** How long to wait for another process's write. Nothing else runs in this one meanwhile. */
const BUSY_MS = 3000

export async function openSqlite(file: string): Promise<SqliteDatabase> {
  const { default: Database } = await import('libsql')
  /** Preparing a query takes longer than running it, and a contest has only a few. */
  const statements = new Map<string, SqliteStatement>()
  let database = connect()

  function connect(): InstanceType<typeof Database> {
    const opened = new Database(file)
    // Other processes may read and write meanwhile, and what is answered is on the disk.
    opened.exec(
      `pragma busy_timeout = ${BUSY_MS}; pragma journal_mode = wal; pragma synchronous = full`,
    )
    return opened
  }

  function close(): void {
    // The file stays open for as long as a statement lives.
    statements.clear()
    database.close()
  }

  /**
   * A statement that has given up waiting stays active, so that later ones would read old rows and
   * commit nothing. libsql cannot reset it, so the connection is replaced.
   */
  function attempt<T>(query: () => T): T {
    try {
      return query()
    } catch (error) {
      if ((error as { code?: string }).code?.startsWith('SQLITE_BUSY')) {
        const next = connect()
        close()
        database = next
      }
      throw error
    }
  }

  return {
    prepare(query) {
      const statement = statements.get(query) ?? (database.prepare(query) as SqliteStatement)
      statements.set(query, statement)
      return {
        reader: statement.reader,
        all: (values) => attempt(() => statement.all(values)),
        run: (values) => attempt(() => statement.run(values)),
        iterate: (values) => statement.iterate(values),
      }
    },
    get inTransaction() {
      return database.inTransaction
    },
    close,
  }
}
