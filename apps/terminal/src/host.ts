/** Everything outside the program. */
export interface Host {
  readonly stdin: NodeJS.ReadStream
  readonly stdout: NodeJS.WriteStream
  readonly stderr: NodeJS.WriteStream
  /** Where relative paths start. */
  readonly folder: string
  readonly env: NodeJS.ProcessEnv
}
