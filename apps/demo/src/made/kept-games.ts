// The games made in this browser. An update shows at once. It is then applied to the stored game
// inside a transaction, so it never writes over what another tab has stored meanwhile.
import { useEffect } from 'react'
import { createStore, useStore } from 'zustand'
import { persistIfDue } from '../library/persist'
import { upgradeMadeGames } from '../migrations/made-games'
import { database } from '../site/database'
import { newId, type MadeGame } from './made-game'
import { readRecord, type KeptGame, type MadeSchema } from './record'

export const DAYS_KEPT = 30
const DAY_MS = 86_400_000

const made = database<MadeSchema>('2048-made', 2, upgradeMadeGames)

/** `undefined` stands for no record, both ways. */
type Update = (kept: KeptGame | undefined) => KeptGame | undefined

interface KeptGames {
  /** As the database last had them. */
  stored: Map<string, KeptGame | undefined>
  /** The updates that the database lacks, oldest first. */
  pending: { id: string; update: Update }[]
  /** With the pending updates, the last edited first. Deleted games are among them. */
  games: KeptGame[]
  /** How the last read of the database went. */
  status: 'loading' | 'read' | 'unreadable'
  /** Whether an update could not be stored, so that it lasts only as long as the page. */
  isFailing: boolean
}

const store = createStore<KeptGames>(() => ({
  stored: new Map(),
  pending: [],
  games: [],
  status: 'loading',
  isFailing: false,
}))

function publish(changes: Partial<KeptGames>): void {
  const { stored, pending } = { ...store.getState(), ...changes }
  const shown = new Map(stored)
  for (const { id, update } of pending) shown.set(id, update(shown.get(id)))
  const games = [...shown.values()].filter((kept) => !!kept)
  store.setState({ ...changes, games: games.sort((a, b) => b.editedAt - a.editedAt) })
}

/** Stores the pending updates of one game. Another game's failure does not hold them up. */
async function write(id: string): Promise<void> {
  const sent = store.getState().pending.filter((waiting) => waiting.id === id)
  const kept = await made.transact(async (transaction) => {
    const games = transaction.objectStore('games')
    const before = readRecord(await games.get(id))
    const after = sent.reduce((record, { update }) => update(record), before)
    const record = after && { ...after, revision: newId() }
    await (record ? games.put(record) : games.delete(id))
    return record
  })
  const { stored, pending } = store.getState()
  publish({
    stored: new Map(stored).set(id, kept),
    pending: pending.filter((waiting) => !sent.includes(waiting)),
  })
  made.announceChange()
}

function readAll(): Promise<KeptGames['stored']> {
  return made.read(async (connection) => {
    const games = connection.transaction('games').store
    const stored: KeptGames['stored'] = new Map()
    let cursor = await games.index('revision').openKeyCursor()
    for (; cursor; cursor = await cursor.continue()) {
      const { key: revision, primaryKey: id } = cursor
      const known = store.getState().stored.get(id)
      stored.set(id, known?.revision === revision ? known : readRecord(await games.get(id)))
    }
    return stored
  })
}

/** The whole days until a deleted game goes for good, rounded up. */
export function daysLeft({ deletedAt = Infinity }: KeptGame): number {
  return Math.ceil(DAYS_KEPT - (Date.now() - deletedAt) / DAY_MS)
}

async function exchange(): Promise<void> {
  const ids = new Set(store.getState().pending.map(({ id }) => id))
  const writes = await Promise.allSettled([...ids].map(write))
  store.setState({ isFailing: writes.some(({ status }) => status === 'rejected') })
  await readAll().then(
    (stored) => publish({ stored, status: 'read' }),
    () => store.setState({ status: 'unreadable' }),
  )
  for (const { id } of store.getState().games.filter((kept) => daysLeft(kept) <= 0)) {
    update(id, (kept) => (kept && daysLeft(kept) > 0 ? kept : undefined))
  }
}

let running = Promise.resolve()
let next: Promise<void> | undefined

/** Stores what is pending, and reads what has changed. Calls made during one exchange share the next. */
export function sync(): Promise<void> {
  next ??= running.then(() => {
    next = undefined
    return (running = exchange())
  })
  return next
}

function update(id: string, update: Update): void {
  publish({ pending: [...store.getState().pending, { id, update }] })
  void sync()
}

export const keptGames = store.getState

export function keptGame(id: string): KeptGame | undefined {
  return keptGames().games.find((kept) => kept.id === id)
}

export const isDeleted = ({ deletedAt }: KeptGame): boolean => deletedAt !== undefined

/** `shown` is what `edit` starts from if the game is not stored. A deleted game stays deleted. */
export function editGame(shown: MadeGame, edit: (game: MadeGame) => MadeGame): void {
  const editedAt = Date.now()
  update(shown.id, (kept) => ({ ...kept, id: shown.id, editedAt, game: edit(kept?.game ?? shown) }))
  void persistIfDue()
}

/** Adds a game, unless one of its id is stored. */
export function keepGame(game: MadeGame): void {
  editGame(game, (stored) => stored)
}

export function deleteGame(id: string): void {
  const deletedAt = Date.now()
  update(id, (kept) => kept && { ...kept, deletedAt })
}

export function restoreGame({ id, editedAt, game }: KeptGame): void {
  update(id, (kept) => ({ id, editedAt, game, ...kept, deletedAt: undefined }))
}

/** Removes a deleted game for good, unless another tab has restored it. */
export function purgeGame(id: string): void {
  update(id, (kept) => (kept && isDeleted(kept) ? undefined : kept))
}

/** Reads the games, and follows other tabs. Returns what stops that. */
export function followGames(): () => void {
  void sync()
  return made.onChange(sync)
}

export function useKeptGames(): KeptGames {
  useEffect(followGames, [])
  return useStore(store)
}

/** The games that are not deleted. */
export function useMadeGames(): MadeGame[] {
  return useKeptGames().games.flatMap((kept) => (isDeleted(kept) ? [] : [kept.game]))
}
