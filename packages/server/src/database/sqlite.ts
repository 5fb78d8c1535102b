// A SQLite file, as Kysely wants it.
import { accessSync, constants, existsSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Dialect,
  type SqliteDatabase,
  type SqliteStatement,
} from 'kysely'
import type Libsql from 'libsql'
import { unavailable } from '../refusal'

/** How long to wait for another connection's write. */
const BUSY_MS = 3000
const LONGEST_PAUSE_MS = 20
/** How long a checkpoint waits for a reader, such as a backup. What it leaves, the next one takes. */
const CHECKPOINT_BUSY_MS = 250
const WRITES_PER_CHECKPOINT = 250
const WAL_ATTEMPTS = 5

interface SqliteFile extends SqliteDatabase {
  /** Runs a query, and again for as long as another connection keeps the file locked. */
  attempt<T>(text: string, query: () => Promise<T>): Promise<T>
}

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

function connect(Database: typeof Libsql, file: string): SqliteFile {
  /** Preparing a query takes longer than running it, and a contest has only a few. */
  const statements = new Map<string, SqliteStatement>()
  let connection: Libsql.Database | undefined
  let writes = 0

  function open(): Libsql.Database {
    if (connection) return connection
    const opened = new Database(file)
    // What is answered is on the disk.
    opened.exec(
      `pragma busy_timeout = ${BUSY_MS}; pragma synchronous = full; pragma wal_autocheckpoint = 0;
      pragma busy_timeout = 0`,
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
      `pragma busy_timeout = ${busyMs}; pragma wal_checkpoint(${mode}); pragma busy_timeout = 0`,
    )
  }

  /**
   * SQLite's own waiting would stop the whole process. The lock may then never come free, since its
   * holder can be another contest of this process.
   */
  async function whenUnlocked<T>(query: () => Promise<T>): Promise<T> {
    const deadline = performance.now() + BUSY_MS
    for (let pause = 1; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      try {
        return await query()
      } catch (error) {
        if (!hasCode(error, 'SQLITE_BUSY') || performance.now() > deadline) throw error
      }
      await sleep(pause)
    }
  }

  return {
    async attempt(text, query) {
      try {
        const isWrite = !text.startsWith('select') && !connection?.inTransaction
        if (isWrite && ++writes > WRITES_PER_CHECKPOINT) checkpoint('full', CHECKPOINT_BUSY_MS)
        return await whenUnlocked(query)
      } catch (error) {
        // A fault may stay with its connection. A statement that gave up waiting stays active, so
        // that later ones would read old rows and commit nothing. The next query gets a new one.
        if (!hasCode(error, 'SQLITE_CONSTRAINT')) disconnect()
        throw unavailable(error)
      }
    },
    prepare(query) {
      // A transaction that reads first could not wait for another process's write.
      const text = query === 'begin' ? 'begin immediate' : query
      const statement = statements.get(text) ?? (open().prepare(text) as SqliteStatement)
      statements.set(text, statement)
      return statement
    },
    get inTransaction() {
      return !!connection?.inTransaction
    },
    close() {
      try {
        checkpoint('truncate', BUSY_MS)
      } catch (error) {
        throw unavailable(error)
      } finally {
        disconnect()
      }
    },
  }
}

async function openSqlite(file: string): Promise<SqliteFile> {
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

/** Kysely's own dialect, with each query made through `attempt`. */
export function sqliteDialect(file: string): Dialect {
  let opened: SqliteFile
  const config = { database: async () => (opened = await openSqlite(file)) }

  class PatientDriver extends SqliteDriver {
    override async acquireConnection(): Promise<DatabaseConnection> {
      const connection = await super.acquireConnection()
      return {
        executeQuery: (query) => opened.attempt(query.sql, () => connection.executeQuery(query)),
        streamQuery: (query, size) => connection.streamQuery(query, size),
      }
    }
  }

  return Object.assign(new SqliteDialect(config), { createDriver: () => new PatientDriver(config) })
}
