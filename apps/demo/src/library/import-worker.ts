// Reads a file into the library, away from the page, which a long replay or write would freeze.
import type { Bests } from '../games/bests'
import type { Challenge } from '../games/challenge'
import { bestsOf } from '../games/counting'
import { storeRivals, withClock } from '../migrations/challenges'
import { Refusal } from '../site/refusal'
import { transact } from './database'
import { readFile, VERSION } from './file'
import { storeChallenge, storeCopies } from './store'

export interface Imported {
  added: number
  /** Games that were here at an earlier move. */
  updated: number
  known: number
  /** The challenges that were not here. */
  challenges: number
  /** The friends' answers that were not here, or have gone on, to challenges that were. */
  answers: number
  refused: string[]
}

export type ImportMessage =
  | { type: 'progress'; done: number; total: number }
  | { type: 'done'; imported: Imported; bests: Bests[] }
  | { type: 'failed'; reason: string }

/** More messages than this would only keep the page busy. */
const PROGRESS_STEPS = 100

const send = (message: ImportMessage): void => postMessage(message)

function countNewAnswers(before: Challenge[], after: Challenge[]): number {
  const known = new Map(before.map(({ id, answers }) => [id, answers.map(({ code }) => code)]))
  return after.flatMap(({ id, answers }) =>
    answers.filter(({ mine, code }) => !mine && known.get(id)?.includes(code) === false),
  ).length
}

/** Adds all that is sound in a file, or nothing. */
async function addFile(file: Blob): Promise<ImportMessage> {
  const { version, games, challenges, bests, refused } = await readFile(file, (done, total) => {
    if (done % Math.ceil(total / PROGRESS_STEPS) === 0) send({ type: 'progress', done, total })
  })
  const isEarlier = version < VERSION
  return transact(async (writing) => {
    const records = writing.objectStore('challenges')
    const recordsBefore = await records.getAll()
    for (const challenge of isEarlier ? challenges.map(withClock) : challenges)
      await storeChallenge(writing, challenge)
    const copies = games.map((entry) => ({ entry, replaces: [] }))
    const merged = await storeCopies(writing, copies)
    if (isEarlier) await storeRivals(writing, games)

    const recordsAfter = await records.getAll()
    const codes = new Map(merged.flatMap(({ before }) => before.map(({ id, code }) => [id, code])))
    const after = merged.flatMap((deal) => deal.after)
    const changed = after.filter(({ id, code }) => codes.get(id) !== code)
    const updated = changed.filter(({ id }) => codes.has(id)).length
    const imported = {
      added: changed.length - updated,
      updated,
      known: games.length - changed.length,
      challenges: recordsAfter.length - recordsBefore.length,
      answers: countNewAnswers(recordsBefore, recordsAfter),
      refused,
    }
    return { type: 'done', imported, bests: [bests, bestsOf(after)] }
  })
}

self.onmessage = ({ data }: MessageEvent<Blob>) =>
  addFile(data).then(send, (error) => {
    const reason =
      error instanceof Refusal ? error.message : 'The browser’s storage is blocked or full.'
    send({ type: 'failed', reason })
  })
