import type { Grid } from '@2048/core/grid'
import { useSyncExternalStore } from 'react'
import { readAddress, writeAddress } from './address'
import { fromFile, fromGrid, type Draft } from './draft'
import { freshDraw } from './steps'
import type { Work } from './work'

const RETRY_MS = 1000

const listeners = new Set<() => void>()
let work: Work | undefined
let retry: ReturnType<typeof setTimeout> | undefined

function current(): Work {
  return (work ??= readAddress(location.hash.slice(1)))
}

function subscribe(listener: () => void): () => void {
  function follow(): void {
    clearTimeout(retry)
    work = undefined
    listener()
  }
  listeners.add(listener)
  addEventListener('hashchange', follow)
  return () => {
    listeners.delete(listener)
    removeEventListener('hashchange', follow)
  }
}

/** Browsers limit how often an address may change, some by throwing, so this tries until it has. */
function save(method: 'pushState' | 'replaceState'): void {
  clearTimeout(retry)
  const hash = writeAddress(current())
  if (location.hash.slice(1) === hash) return
  retry = setTimeout(() => save(method), RETRY_MS)
  try {
    history[method](history.state, '', hash ? `#${hash}` : location.pathname + location.search)
  } catch (error) {
    if (!(error instanceof DOMException)) throw error
  }
}

function commit(changes: Partial<Work>, method: 'pushState' | 'replaceState'): void {
  work = { ...current(), ...changes }
  save(method)
  for (const listener of listeners) listener()
}

/** The work, which lives in the page's address. `undefined` on the server and while hydrating. */
export function useWork(): Work | undefined {
  return useSyncExternalStore(subscribe, current, () => undefined)
}

export function change(changes: Partial<Work>): void {
  commit(changes, 'replaceState')
}

export function editBoard(draft: Draft): void {
  change({ draft, stage: 0, mishap: undefined })
}

/** Puts another board in place of this one, to which the browser's Back returns. */
export function replaceBoard(draft: Draft, changes?: Partial<Work>): void {
  commit({ draft, stage: 0, mishap: undefined, ...changes }, 'pushState')
}

/** Makes a result the board. The draws that led to it are spent. */
export function adoptResult(grid: Grid): void {
  replaceBoard(fromGrid(grid), { spawn: freshDraw(), draw: freshDraw() })
}

/** More than the readers take, so that they refuse a huge file without all of it being read. */
const MOST_BYTES = 200_000

/** A file that is no text leaves the board as it is. */
export async function openFile(file: File): Promise<void> {
  const refuse = (reason: string): void =>
    change({ mishap: `${file.name} did not open. ${reason}` })
  const buffer = await file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => undefined)
  if (!buffer) return refuse('It could not be read. Is it a folder?')
  const result = fromFile(new Uint8Array(buffer))
  if (result.ok) replaceBoard(result.value)
  else refuse(result.error.message)
}
