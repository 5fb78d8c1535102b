import { createReadStream } from 'node:fs'
import { resolve } from 'node:path'
import type { Host } from './host'
import { InputError } from './input-error'

/** Room for the code of ten million moves. It stops an endless pipe from filling the memory. */
const MAX_MEGABYTES = 4

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You have no permission to read it.',
}

/** What to call a path in a message. */
export function nameOf(path: string): string {
  return path === '-' ? 'standard input' : path
}

/** The bytes of a file, or of standard input for `-`. */
export async function readInput(path: string, host: Host): Promise<Buffer> {
  if (!path) throw new InputError('The file name is empty.')
  const chunks: Buffer[] = []
  let length = 0
  try {
    for await (const chunk of path === '-'
      ? host.stdin
      : createReadStream(resolve(host.folder, path))) {
      chunks.push(chunk as Buffer)
      length += (chunk as Buffer).length
      if (length > MAX_MEGABYTES * 2 ** 20)
        throw new Error(`It is larger than ${MAX_MEGABYTES} MB.`)
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    throw new InputError(`${nameOf(path)}: ${CAUSES[code] ?? message}`)
  }
  return Buffer.concat(chunks)
}
