import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** A path in the checkout, wherever the script was started. */
export function inRoot(...parts: string[]): string {
  return join(fileURLToPath(new URL('..', import.meta.url)), ...parts)
}
