// The round whose latest turns the server lacks, kept in `localStorage` so that they outlive the page.
// Where storage is blocked or full, play goes on without this.

export interface Unsent {
  /** The round's. */
  id: string
  code: string
}

const VERSION = 1

const keyOf = (url: string): string => `g2048-contest:${url}`

export function readUnsent(url: string): Unsent | undefined {
  try {
    const stored = JSON.parse(localStorage.getItem(keyOf(url))!) as Unsent & { version: number }
    return stored.version === VERSION ? stored : undefined
  } catch {
    return undefined
  }
}

export function keepUnsent(url: string, unsent: Unsent): void {
  try {
    localStorage.setItem(keyOf(url), JSON.stringify({ version: VERSION, ...unsent }))
  } catch {
    // See above.
  }
}

/** Leaves any other code, which is of later turns or another tab's. */
export function forgetUnsent(url: string, code: string): void {
  if (readUnsent(url)?.code === code) localStorage.removeItem(keyOf(url))
}
