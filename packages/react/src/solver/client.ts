import { toGrid, type Direction, type Game } from '@2048/core'
import type { AnalyzeOptions, Effort } from '@2048/core/solver'
import type {
  Answer,
  MoveQuestion,
  Question,
  RatedMove,
  RatingQuestion,
  Reply,
  Request,
  ReviewQuestion,
  Verdict,
} from './answer'

/** What the search must know of a game, besides its tiles. */
export function searchOptions({ options }: Game, effort?: Effort): AnalyzeOptions {
  const { fourChance, walls, merge } = options
  return { effort, fourChance, walls, merge }
}

export function moveQuestion(game: Game, effort?: Effort): MoveQuestion {
  return { grid: toGrid(game), ...searchOptions(game, effort) }
}

/** A question whose `signal` aborts is not searched if it still waits, and is never answered. */
export interface SolverClient {
  ask(question: MoveQuestion, signal: AbortSignal): Promise<Direction | null>
  ask(question: RatingQuestion, signal: AbortSignal): Promise<RatedMove[]>
  ask(question: ReviewQuestion, signal: AbortSignal): Promise<Verdict[]>
  /** Starts the worker, and has it build its tables for this game. The main thread never does. */
  warmUp(game: Game): void
  /** Ends the worker. Open questions are never answered; a later one starts a new worker. */
  close(): void
}

interface Job {
  request: Request
  signal: AbortSignal
  resolve(answer: Answer): void
  reject(error: Error): void
}

const MAIN_THREAD_SLICE_MS = 8

export function createClient(): SolverClient {
  /** The first is being searched. The rest wait here, where they can still be cancelled. */
  let jobs: Job[] = []
  let lastId = 0
  let worker: Worker | undefined
  let workerFailed = false

  function receive(reply: Reply): void {
    const [job, ...waiting] = jobs
    if (job?.request.id !== reply.id) return
    jobs = waiting.filter(({ signal }) => !signal.aborted)
    sendFirst()
    if (job.signal.aborted) return
    if ('error' in reply) job.reject(reply.error)
    else job.resolve(reply.answer)
  }

  function answerHere(request: Request): void {
    import('./answer').then(
      // The timer lets the page paint and take input between slices.
      ({ replyTo }) => setTimeout(() => receive(replyTo(request, MAIN_THREAD_SLICE_MS))),
      (error: Error) => {
        // The network may be at fault, and a page may remember a failed import. A new worker won't.
        workerFailed = false
        receive({ id: request.id, error })
      },
    )
  }

  function endWorker(): void {
    if (worker) worker.onmessage = worker.onerror = null
    worker?.terminate()
    worker = undefined
  }

  function fallBack(): void {
    endWorker()
    workerFailed = true
    sendFirst()
  }

  function startWorker(): Worker {
    // Bundlers find the worker by exactly this form. A Blob would break a strict CSP.
    const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
    started.onmessage = ({ data }: MessageEvent<Reply>) => receive(data)
    started.onerror = (event) => {
      event.preventDefault()
      fallBack()
    }
    return started
  }

  function post(request: Request): void {
    try {
      worker ??= startWorker()
      worker.postMessage(request)
    } catch {
      fallBack()
    }
  }

  function sendFirst(): void {
    const request = jobs[0]?.request
    if (!request) return
    if (workerFailed) answerHere(request)
    else post(request)
  }

  const ask = (question: Question, signal: AbortSignal): Promise<Answer> =>
    new Promise((resolve, reject) => {
      jobs.push({ request: { id: ++lastId, question }, signal, resolve, reject })
      if (jobs.length === 1) sendFirst()
    })

  return {
    ask: ask as SolverClient['ask'],
    warmUp(game) {
      // No job has this id, so the reply is dropped.
      if (!worker && !workerFailed) post({ id: 0, question: moveQuestion(game, 'fast') })
    },
    close() {
      endWorker()
      jobs = []
    },
  }
}
