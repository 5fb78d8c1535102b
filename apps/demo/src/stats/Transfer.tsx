import { useRef, useState, type ChangeEvent, type ReactElement } from 'react'
import { bests } from '../games/bests'
import { today } from '../games/days'
import type { Entry } from '../games/entry'
import { writeFile } from '../library/file'
import { importFile } from '../library/import'
import type { Imported } from '../library/import-worker'
import { allChallenges } from '../library/library'
import { count, counted } from '../site/format'
import styles from './stats.module.css'

const MOST_REFUSALS_SHOWN = 10

type Import =
  | { phase: 'reading'; done: number; total: number }
  | { phase: 'done'; result: Imported }
  | { phase: 'failed'; reason: string }

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  // Safari asks first, and reads it only then.
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

function Report({ added, updated, known, refused }: Imported): ReactElement {
  const sentences = [
    `Added ${counted(added, 'game')}.`,
    updated > 0 && `Brought ${count(updated)} up to date.`,
    known > 0 && `${count(known)} ${known === 1 ? 'was' : 'were'} here already.`,
    refused.length > 0 && `Refused ${count(refused.length)}:`,
  ]
  const unlisted = refused.length - MOST_REFUSALS_SHOWN
  return (
    <>
      <p>{sentences.filter(Boolean).join(' ')}</p>
      {refused.length > 0 && (
        <ul className={`problem ${styles.refusals}`}>
          {refused.slice(0, MOST_REFUSALS_SHOWN).map((line) => (
            <li key={line}>{line}</li>
          ))}
          {unlisted > 0 && <li>And {count(unlisted)} more.</li>}
        </ul>
      )}
    </>
  )
}

export function Transfer({ games }: { games: Entry[] }): ReactElement {
  const [state, setState] = useState<Import>()
  const picker = useRef<HTMLInputElement>(null)
  const busy = state?.phase === 'reading'
  const scores = bests.use()
  const isEmpty = !games.length && !Object.keys(scores).length

  async function take({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const [file] = target.files!
    if (!file) return
    // So that the same file can be chosen again.
    target.value = ''
    setState({ phase: 'reading', done: 0, total: 0 })
    try {
      const result = await importFile(file, (done, total) =>
        setState({ phase: 'reading', done, total }),
      )
      setState({ phase: 'done', result })
    } catch (error) {
      setState({ phase: 'failed', reason: (error as Error).message })
    }
  }

  return (
    <section className="card" aria-labelledby="transfer">
      <h2 id="transfer">Move or back up your games</h2>
      <p className="note">
        They are kept in this browser alone. An import adds to them, and doubles none.
      </p>
      <div className="choices">
        <button
          className="button"
          aria-disabled={isEmpty}
          onClick={async () =>
            isEmpty ||
            download(
              `2048-games-${today()}.json`,
              writeFile({ games, challenges: await allChallenges(), bests: scores }),
            )
          }
        >
          Export
        </button>
        <button
          className="button"
          aria-disabled={busy}
          onClick={() => busy || picker.current!.click()}
        >
          Import
        </button>
      </div>
      <input ref={picker} type="file" hidden onChange={take} />
      {busy && (
        <label className={styles.progress}>
          {state.total ? `Replaying ${count(state.done)} of ${count(state.total)}` : 'Reading'}
          <progress value={state.done} max={state.total || 1} />
        </label>
      )}
      <div role="status" className={`stack ${styles.report}`}>
        {state?.phase === 'done' && <Report {...state.result} />}
      </div>
      {state?.phase === 'failed' && (
        <p role="alert" className="problem">
          {state.reason} Nothing was changed.
        </p>
      )}
    </section>
  )
}
