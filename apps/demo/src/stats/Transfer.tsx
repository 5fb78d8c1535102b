import { useState, type ReactElement } from 'react'
import { today } from '../games/days'
import { isEmpty, writeFile, type Contents } from '../library/file'
import { importFile } from '../library/import'
import type { Imported } from '../library/import-worker'
import { persist } from '../library/persist'
import { Button } from '../site/Button'
import { Card } from '../site/Card'
import { download, FileButton } from '../site/files'
import { count, counted } from '../site/format'
import { Problem } from '../site/Problem'
import styles from './stats.module.css'

const MOST_REFUSALS_SHOWN = 10

type Import =
  | { phase: 'reading'; done: number; total: number }
  | { phase: 'done'; result: Imported }
  | { phase: 'failed'; reason: string }

function Report({ added, updated, known, challenges, answers, refused }: Imported): ReactElement {
  const news = Object.entries({ game: added, challenge: challenges, answer: answers })
    .filter(([, number]) => number > 0)
    .map(([noun, number]) => counted(number, noun))
  const sentences = [
    `Added ${new Intl.ListFormat('en-GB').format(news) || '0 games'}.`,
    updated > 0 && `Brought ${count(updated)} up to date.`,
    known > 0 && `${count(known)} ${known === 1 ? 'was' : 'were'} here already.`,
    refused.length > 0 && `Refused ${count(refused.length)}:`,
  ]
  const unlisted = refused.length - MOST_REFUSALS_SHOWN
  return (
    <>
      <p>{sentences.filter(Boolean).join(' ')}</p>
      {refused.length > 0 && (
        <ul className="problem">
          {refused.slice(0, MOST_REFUSALS_SHOWN).map((line) => (
            <li key={line}>{line}</li>
          ))}
          {unlisted > 0 && <li>And {count(unlisted)} more.</li>}
        </ul>
      )}
    </>
  )
}

/** Says that the browser has not agreed to keep the games, and lets the player ask it to. */
function EvictionNote(): ReactElement {
  const [refused, setRefused] = useState(false)
  return (
    <div className={styles.eviction}>
      <p>
        <strong>This browser may clear them.</strong> Safari does after seven days without a visit,
        and others when the disk runs short. An export is a copy that lasts.
      </p>
      <button className="button link" onClick={async () => setRefused(!(await persist()))}>
        Ask it to keep them
      </button>
      <p role="status">{refused && 'It said no. It may agree once the site is installed.'}</p>
    </div>
  )
}

interface TransferProps {
  contents: Contents
  /** Whether the browser has agreed never to clear the site's storage. */
  persisted: boolean
}

export function Transfer({ contents, persisted }: TransferProps): ReactElement {
  const [state, setState] = useState<Import>()
  const busy = state?.phase === 'reading'
  const empty = isEmpty(contents)
  const isAtRisk = !persisted && !empty

  function save(): void {
    const name = `2048-games-${today()}.json`
    download(new File([writeFile(contents)], name, { type: 'application/json' }))
  }

  async function take(file: File): Promise<void> {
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
    <Card id="transfer" title="Move or back up your games">
      <p className="note">
        They are kept in this browser alone. An import adds to them, and doubles none.
      </p>
      {isAtRisk && <EvictionNote />}
      <div className="choices">
        <Button className={isAtRisk ? 'primary' : ''} disabled={empty} onClick={save}>
          Export
        </Button>
        <FileButton disabled={busy} onPick={([file]) => take(file!)}>
          Import
        </FileButton>
      </div>
      {busy && (
        <label className="field">
          {state.total ? `Replaying ${count(state.done)} of ${count(state.total)}` : 'Reading'}
          <progress value={state.done} max={state.total || 1} />
        </label>
      )}
      <div role="status" className={`stack ${styles.report}`}>
        {state?.phase === 'done' && <Report {...state.result} />}
      </div>
      {state?.phase === 'failed' && <Problem>{state.reason} Nothing was changed.</Problem>}
    </Card>
  )
}
