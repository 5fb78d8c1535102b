/** Prints one finding. A failure sets the exit status, and the remaining checks still run. */
export function verdict(ok: boolean, finding: string): void {
  console.log(`${ok ? 'ok    ' : 'FAILED'}  ${finding}`)
  if (!ok) process.exitCode = 1
}
