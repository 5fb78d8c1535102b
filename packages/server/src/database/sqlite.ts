// A SQLite file, as Kysely wants it.
import { accessSync, constants, existsSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { SqliteDatabase, SqliteStatement } from 'kysely'
import type Libsql from 'libsql'
import { unavailable } from '../refusal'

/** How long to wait for another process's write. Nothing else runs in this one meanwhile. */
const BUSY_MS = 3000
/** How long a checkpoint waits for a reader, such as a backup. What it leaves, the next one takes. */
const CHECKPOINT_BUSY_MS = 250
const WRITES_PER_CHECKPOINT = 250
const WAL_ATTEMPTS = 5

const hasCode = (error: unknown, code: string): boolean =>
  !!(error as { code?: string }).code?.startsWith(code)

async function loadDriver(): Promise<typeof Libsql> {
  try {
    return (await import('libsql')).default
  } catch (error) {
    throw new Error(
      `SQLite's driver does not load on ${process.platform} ${process.arch}. On Windows on Arm, use ` +
        `the x64 build of Node. Otherwise give a postgres:// address as the database. ${String(error)}`,
      { cause: error },
    )
  }
}

/** Lets other processes read during a write. Of two that switch a new file at once, one must retry. */
async function switchToWal(Database: typeof Libsql, file: string): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    const database = new Database(file)
    try {
      return void database.exec(`pragma busy_timeout = ${BUSY_MS}; pragma journal_mode = wal`)
    } catch (error) {
      if (!hasCode(error, 'SQLITE_BUSY') || attempt === WAL_ATTEMPTS) throw error
    } finally {
      database.close()
    }
    await sleep(attempt * 20)
  }
}

function connect(Database: typeof Libsql, file: string): SqliteDatabase {
  /** Preparing a query takes longer than running it, and a contest has only a few. */
  const statements = new Map<string, SqliteStatement>()
  let connection: Libsql.Database | undefined
  let writes = 0

  function open(): Libsql.Database {
    if (connection) return connection
    const opened = new Database(file)
    // What is answered is on the disk.
    opened.exec(
      `pragma busy_timeout = ${BUSY_MS}; pragma synchronous = full; pragma wal_autocheckpoint = 0`,
    )
    return (connection = opened)
  }

  function disconnect(): void {
    const old = connection
    connection = undefined
    // The file stays open, with its locks, for as long as a statement lives.
    statements.clear()
    if (old?.inTransaction) old.exec('rollback')
    old?.close()
  }

  /**
   * Moves the log into the file. SQLite's automatic checkpoints run beside another process's write,
   * which before version 3.51.3 can lose that write (the WAL-reset bug). These modes hold the write lock.
   */
  function checkpoint(mode: 'full' | 'truncate', busyMs: number): void {
    writes = 0
    open().exec(
      `pragma busy_timeout = ${busyMs}; pragma wal_checkpoint(${mode}); pragma busy_timeout = ${BUSY_MS}`,
    )
  }

  /**
   * A fault may stay with its connection. A statement that gave up waiting stays active, so that later
   * ones would read old rows and commit nothing. The next query therefore gets a new connection.
   */
  function attempt<T>(query: () => T): T {
    try {
      return query()
    } catch (error) {
      if (!hasCode(error, 'SQLITE_CONSTRAINT')) disconnect()
      throw unavailable(error)
    }
  }

  function prepare(query: string): SqliteStatement {
    const isWrite = !query.startsWith('select') && !connection?.inTransaction
    if (isWrite && ++writes > WRITES_PER_CHECKPOINT) checkpoint('full', CHECKPOINT_BUSY_MS)
    // A transaction that reads first could not wait for another process's write.
    const text = query === 'begin' ? 'begin immediate' : query
    const statement = statements.get(text) ?? (open().prepare(text) as SqliteStatement)
    statements.set(text, statement)
    return {
      reader: statement.reader,
      all: (values) => attempt(() => statement.all(values)),
      run: (values) => attempt(() => statement.run(values)),
      iterate: (values) => statement.iterate(values),
    }
  }

  return {
    prepare: (query) => attempt(() => prepare(query)),
    get inTransaction() {
      return !!connection?.inTransaction
    },
    close() {
      try {
        attempt(() => checkpoint('truncate', BUSY_MS))
      } finally {
        disconnect()
      }
    },
  }
}

export async function openSqlite(file: string): Promise<SqliteDatabase> {
  try {
    // SQLite would open it all the same, and give its log the same mode, which outlasts a chmod of the file.
    if (existsSync(file)) accessSync(file, constants.W_OK)
    const Database = await loadDriver()
    await switchToWal(Database, file)
    return connect(Database, file)
  } catch (error) {
    throw unavailable(error)
  }
}
