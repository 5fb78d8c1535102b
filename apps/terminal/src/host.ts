import type { Writable } from 'node:stream'

/** Everything outside the program. */
export interface Host {
  readonly stdin: NodeJS.ReadStream
  readonly stdout: Writable & Partial<Pick<NodeJS.WriteStream, 'isTTY' | 'rows' | 'columns'>>
  readonly stderr: NodeJS.WriteStream
  /** Where relative paths start. */
  readonly folder: string
  readonly env: NodeJS.ProcessEnv
}
