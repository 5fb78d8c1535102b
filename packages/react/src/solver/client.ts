import type { Direction } from '@2048/core'
import type { Analysis } from '@2048/core/solver'
import type { Answer, MoveQuestion, Question, ReviewQuestion } from './answer'

export interface SolverClient {
  ask(question: MoveQuestion): Promise<Direction | null>
  ask(question: ReviewQuestion): Promise<Analysis[]>
  /** Ends the worker. Open questions are never answered; a later one starts a new worker. */
  close(): void
}

interface Job {
  question: Question
  resolve(answer: Answer): void
  reject(error: unknown): void
}

const MAIN_THREAD_SLICE_MS = 8

export function createClient(): SolverClient {
  /** Answers come in the order of the questions. */
  let jobs: Job[] = []
  let worker: Worker | undefined
  let onMainThread: Promise<typeof import('./answer')> | undefined

  function answerHere(job: Job): void {
    onMainThread ??= import('./answer')
    // The timer lets the page paint and take input between slices.
    setTimeout(() => {
      if (jobs.includes(job)) {
        onMainThread!
          .then(({ answer }) => answer(job.question, MAIN_THREAD_SLICE_MS))
          .then(job.resolve, job.reject)
      }
      jobs = jobs.filter((other) => other !== job)
    })
  }

  function endWorker(): void {
    if (worker) worker.onmessage = worker.onerror = null
    worker?.terminate()
    worker = undefined
  }

  function fallBack(): void {
    endWorker()
    jobs.forEach(answerHere)
  }

  function startWorker(): Worker {
    // Bundlers find the worker by exactly this form. A Blob would break a strict CSP.
    const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
    started.onmessage = ({ data }: MessageEvent<Answer>) => jobs.shift()!.resolve(data)
    started.onerror = (event) => {
      event.preventDefault()
      fallBack()
    }
    return started
  }

  function send(job: Job): void {
    jobs.push(job)
    if (onMainThread) return answerHere(job)
    try {
      worker ??= startWorker()
      worker.postMessage(job.question)
    } catch {
      fallBack()
    }
  }

  const ask = (question: Question): Promise<Answer> =>
    new Promise((resolve, reject) => send({ question, resolve, reject }))

  return {
    ask: ask as SolverClient['ask'],
    close() {
      endWorker()
      jobs = []
    },
  }
}
