// Where a write waits until its storage has confirmed it, so that a later board can send it.
import { tryLocal } from './local'

const PREFIX = 'g2048-pending:'

/** What one board has yet to get into one key of a storage. */
export interface PendingWrite {
  /** It has no colon in it. */
  readonly boardId: string
  readonly key: string
  readonly text: string
}

type Name = Pick<PendingWrite, 'boardId' | 'key'>

export interface PendingWrites {
  /** The writes of every board whose keys start with `keyPrefix`. */
  list(keyPrefix: string): PendingWrite[]
  /** Replaces that board's last write for the key. Returns `false` if `localStorage` refused it. */
  put(write: PendingWrite): boolean
  /** With a `text`, the write is removed only if its board has not put another since. */
  remove(write: Name & { text?: string }): void
}

const nameOf = ({ boardId, key }: Name): string => `${PREFIX}${boardId}:${key}`

/**
 * An adapter's writes wait in `localStorage`, or in memory if that fails. Writes that
 * `localStorage` itself has refused have only the memory, and are kept apart from an adapter's.
 */
export function createPendingWrites(isForAdapter: boolean): PendingWrites {
  const memory = new Map<string, string>()
  const inLocal: typeof tryLocal = (work) => (isForAdapter ? tryLocal(work) : undefined)
  const textOf = (name: string): string | null | undefined =>
    memory.get(name) ?? inLocal((local) => local.getItem(name))

  return {
    list(keyPrefix) {
      const names = new Set([...memory.keys(), ...(inLocal(Object.keys) ?? [])])
      return [...names].flatMap((name) => {
        const colon = name.indexOf(':', PREFIX.length)
        const [boardId, key] = [name.slice(PREFIX.length, colon), name.slice(colon + 1)]
        const text = name.startsWith(PREFIX) && key.startsWith(keyPrefix) && textOf(name)
        return text ? { boardId, key, text } : []
      })
    },
    put(write) {
      const name = nameOf(write)
      memory.set(name, write.text)
      inLocal((local) => {
        local.setItem(name, write.text)
        memory.delete(name)
      })
      return !isForAdapter || !memory.has(name)
    },
    remove(write) {
      const name = nameOf(write)
      if (write.text && write.text !== textOf(name)) return
      memory.delete(name)
      inLocal((local) => local.removeItem(name))
    },
  }
}
