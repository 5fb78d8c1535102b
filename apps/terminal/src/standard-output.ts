import { fstatSync, writeFileSync } from 'node:fs'
import { Writable } from 'node:stream'
import type { Host } from './host'

/** Node's own stream reports success when only a part of a write fits on the disk. */
function writeToFile(descriptor: number): Writable {
  return new Writable({
    write(chunk: Buffer, _, done) {
      try {
        writeFileSync(descriptor, chunk)
        done()
      } catch (error) {
        done(error as Error)
      }
    },
  })
}

/** Standard output, where a failed write ends the program with one line. */
export function standardOutput(): Host['stdout'] {
  const { fd } = process.stdout
  const stream: Writable = fstatSync(fd).isFile() ? writeToFile(fd) : process.stdout
  return stream.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, is not a failure.
    if (code === 'EPIPE') process.exit(0)
    const cause = code === 'ENOSPC' ? 'The disk is full.' : message
    process.stderr.write(`2048: The output could not be written. ${cause}\n`)
    process.exit(1)
  })
}
