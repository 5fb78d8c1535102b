import { playOriginal } from '../original'

const SAMPLE_MOVES = 10_000
const SAMPLE_EVERY_MS = 500

/** Processor time, which unlike the clock does not count waiting for a busy machine. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

/** Times calls, and between them the original game, so that a slow spell slows both alike. */
export class Meter {
  #calls = 0
  #ms = 0
  #samples = 0
  #sampleMs = 0

  constructor() {
    // A cold original would flatter the solver.
    playOriginal(4, 20 * SAMPLE_MOVES)
  }

  time<T>(work: () => T): T {
    if (this.#ms >= this.#samples * SAMPLE_EVERY_MS) {
      const start = cpuMs()
      playOriginal(4, SAMPLE_MOVES)
      this.#sampleMs += cpuMs() - start
      this.#samples++
    }
    const start = cpuMs()
    const result = work()
    this.#ms += cpuMs() - start
    this.#calls++
    return result
  }

  /** The mean time of a call. */
  get ms(): number {
    return this.#ms / this.#calls
  }

  /** The mean time of a call, counted in moves of the original 4x4 game. */
  get cost(): number {
    return this.ms / (this.#sampleMs / (this.#samples * SAMPLE_MOVES))
  }
}
