// The games made in this browser. A change shows at once, and IndexedDB and other tabs follow.
import { openDB, type IDBPDatabase } from 'idb'
import { useSyncExternalStore } from 'react'
import { persistIfDue } from '../library/persist'
import { checkVersion, readGame, VERSION, type MadeGame } from './made-game'

const DATABASE = '2048-made'
const STORE = 'games'

export interface KeptGame {
  id: string
  /** In milliseconds since 1970. */
  editedAt: number
  game: MadeGame
}

export interface KeptGames {
  /** The last edited first. */
  games: KeptGame[]
  /** Whether the database has answered. */
  loaded: boolean
  /** Whether a change could not be stored, so that it lasts only as long as the page. */
  failing: boolean
}

const UNLOADED: KeptGames = { games: [], loaded: false, failing: false }

let state = UNLOADED
/** The changes that the database lacks, by id. `null` is a deletion. */
const unsaved = new Map<string, KeptGame | null>()
const listeners = new Set<() => void>()
let tabs: BroadcastChannel | undefined

/** Shows `games`, with the unsaved changes laid over them. */
function publish({ games, ...rest }: KeptGames): void {
  const changed = [...unsaved.values()].filter((kept) => !!kept)
  const all = [...changed, ...games.filter(({ id }) => !unsaved.has(id))]
  state = { ...rest, games: all.sort((a, b) => b.editedAt - a.editedAt) }
  for (const listener of listeners) listener()
}

/** Each use has its own connection, since Safari closes those of a page in the background. */
async function withDatabase<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const database = await openDB(DATABASE, 1, {
    upgrade: (empty) => void empty.createObjectStore(STORE, { keyPath: 'id' }),
  })
  return work(database).finally(() => database.close())
}

/** A record that this release cannot read is not shown, and stays stored. */
function readRecord({ version, id, editedAt, game }: KeptGame & { version: unknown }): KeptGame[] {
  try {
    checkVersion(version)
    return [{ id, editedAt, game: readGame(game) }]
  } catch {
    return []
  }
}

async function load(): Promise<void> {
  const games = await withDatabase((database) => database.getAll(STORE)).then(
    (records) => records.flatMap(readRecord),
    () => state.games,
  )
  publish({ ...state, games, loaded: true })
}

function askBeforeLeaving(event: Event): void {
  event.preventDefault()
}

/** Also writes any earlier change that failed. Resolves to whether this one is stored. */
async function save(id: string, change: KeptGame | null): Promise<boolean> {
  unsaved.set(id, change)
  publish(state)
  addEventListener('beforeunload', askBeforeLeaving)
  try {
    for (const [key, kept] of [...unsaved]) {
      await withDatabase<unknown>((database) => {
        const latest = unsaved.get(key)
        // A newer change has a write of its own.
        if (latest !== kept) return Promise.resolve()
        return kept
          ? database.put(STORE, { version: VERSION, ...kept })
          : database.delete(STORE, key)
      })
      if (unsaved.get(key) === kept) unsaved.delete(key)
    }
    if (unsaved.size) return !unsaved.has(id)
    removeEventListener('beforeunload', askBeforeLeaving)
    publish({ ...state, failing: false })
    tabs?.postMessage(null)
    return true
  } catch {
    publish({ ...state, failing: true })
    return false
  }
}

export function newId(): string {
  return Math.random().toString(36).slice(2)
}

export function keptGame(id: string): MadeGame | undefined {
  return state.games.find((kept) => kept.id === id)?.game
}

export function keepGame(id: string, game: MadeGame): Promise<boolean> {
  void persistIfDue()
  return save(id, { id, editedAt: Date.now(), game })
}

export function deleteGame(id: string): void {
  void save(id, null)
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  if (!tabs) {
    tabs = new BroadcastChannel(DATABASE)
    tabs.onmessage = load
    void load()
  }
  return () => listeners.delete(listener)
}

export function useKeptGames(): KeptGames {
  return useSyncExternalStore(
    subscribe,
    () => state,
    () => UNLOADED,
  )
}
