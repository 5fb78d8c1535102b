import type { Grid } from '@2048/core/grid'
import { readAddress, writeAddress } from './address'
import { createAddressStore } from './address-store'
import { fromFile, fromGrid, type Draft } from './draft'
import { freshDraw } from './steps'
import type { Work } from './work'

const store = createAddressStore<Work>({
  read: ({ hash }) => readAddress(hash),
  write: (work) => ({ hash: writeAddress(work) }),
})

/** The work, which lives in the page's address. `undefined` on the server and while hydrating. */
export const useWork: () => Work | undefined = store.use

export function change(changes: Partial<Work>): void {
  store.change(changes)
}

export function editBoard(draft: Draft): void {
  change({ draft, stage: 0, mishap: undefined })
}

/** Puts another board in place of this one, to which the browser's Back returns. */
export function replaceBoard(draft: Draft, changes?: Partial<Work>): void {
  store.change({ draft, stage: 0, mishap: undefined, ...changes }, 'pushState')
}

/** Makes a result the board. The draws that led to it are spent. */
export function adoptResult(grid: Grid): void {
  replaceBoard(fromGrid(grid), { spawn: freshDraw(), draw: freshDraw() })
}

/** A file that is no text leaves the board as it is. */
export async function openFile(file: File): Promise<void> {
  const draft = await fromFile(file)
  if (typeof draft === 'string') change({ mishap: draft })
  else replaceBoard(draft)
}
