// Where a write waits until its storage has confirmed it, so that a later board can send it.

const PREFIX = 'g2048-pending:'

/** What one board has yet to get into one key of a storage. */
export interface PendingWrite {
  /** The board's id, which has no colon in it. */
  readonly by: string
  readonly key: string
  readonly text: string
  /** Whether it is in `localStorage`, and so outlives the page. */
  readonly isLasting: boolean
}

type Name = Pick<PendingWrite, 'by' | 'key'>

export interface PendingWrites {
  /** Those of every board, for the keys that start so. */
  list(keyPrefix: string): PendingWrite[]
  /** In place of that board's last one. Returns `false` if it was to last, and is only in memory. */
  put(write: PendingWrite): boolean
  /** With a `text`, it is removed only if its board has not put another since. */
  remove(write: Name & { text?: string }): void
}

const nameOf = ({ by, key }: Name): string => `${PREFIX}${by}:${key}`

/** Gives `undefined` where `localStorage` is blocked, full or missing. */
function tryLocal<T>(work: (local: Storage) => T): T | undefined {
  try {
    return work(localStorage)
  } catch {
    return undefined
  }
}

/**
 * An adapter's writes wait in `localStorage`, or in memory if that fails. Writes that
 * `localStorage` itself has refused have only the memory, and are kept apart from an adapter's.
 */
export function createPendingWrites(isForAdapter: boolean): PendingWrites {
  const memory = new Map<string, string>()
  const inLocal = <T>(work: (local: Storage) => T): T | undefined =>
    isForAdapter ? tryLocal(work) : undefined
  const textOf = (name: string): string | null | undefined =>
    memory.get(name) ?? inLocal((local) => local.getItem(name))

  return {
    list(keyPrefix) {
      const names = new Set([...memory.keys(), ...(inLocal(Object.keys) ?? [])])
      return [...names].flatMap((name) => {
        const colon = name.indexOf(':', PREFIX.length)
        const [by, key] = [name.slice(PREFIX.length, colon), name.slice(colon + 1)]
        const text = name.startsWith(PREFIX) && key.startsWith(keyPrefix) && textOf(name)
        return text ? { by, key, text, isLasting: !memory.has(name) } : []
      })
    },
    put(write) {
      const name = nameOf(write)
      memory.set(name, write.text)
      inLocal((local) => {
        if (!write.isLasting) return local.removeItem(name)
        local.setItem(name, write.text)
        memory.delete(name)
      })
      return !write.isLasting || !memory.has(name)
    },
    remove(write) {
      const name = nameOf(write)
      if (write.text && write.text !== textOf(name)) return
      memory.delete(name)
      inLocal((local) => local.removeItem(name))
    },
  }
}
