export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2
}

/** The milliseconds that `work` takes. */
export function time(work: () => unknown): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

/** The bytes of heap that the result of `make` keeps alive. Needs `node --expose-gc`. */
export function retained<T>(make: () => T): { value: T; bytes: number } {
  const used = (): number => {
    globalThis.gc!()
    return process.memoryUsage().heapUsed
  }
  const before = used()
  const value = make()
  return { value, bytes: used() - before }
}

export function report(name: string, figure: string, target?: string, met?: boolean): void {
  const verdict = target ? `  (target ${target}: ${met ? 'met' : 'MISSED'})` : ''
  console.log(`  ${name.padEnd(34)}${figure}${verdict}`)
}
