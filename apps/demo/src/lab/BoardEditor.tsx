import { useEffect, useId, useRef, type ReactElement } from 'react'
import { FileButton } from '../site/files'
import { CellEditor } from './CellEditor'
import { fromText, type Draft } from './draft'
import styles from './editor.module.css'
import { editBoard, openFile, replaceBoard } from './store'
import { EXAMPLES } from './work'

const HINT = 'Spreadsheet cells, an array, a printout or a save of the original game will all do.'

interface BoardEditorProps {
  draft: Draft
  mishap?: string
}

export function BoardEditor({ draft, mishap }: BoardEditorProps): ReactElement {
  const faultId = useId()
  const status = useRef<HTMLParagraphElement>(null)
  const fault = draft.text.trim() ? draft.fault : undefined
  const problem = [mishap, fault?.message].filter(Boolean).join(' ')

  // A file can be dropped far from here.
  useEffect(() => {
    if (mishap) status.current!.scrollIntoView({ block: 'nearest' })
  }, [mishap])

  return (
    <section className={`card ${styles.editor}`} aria-labelledby="board">
      <h2 id="board">Your board</h2>
      <div className={styles.sources}>
        <select
          className="button"
          aria-label="Examples"
          autoComplete="off"
          value={Object.keys(EXAMPLES).find((name) => EXAMPLES[name] === draft.text) ?? ''}
          onChange={(event) => replaceBoard(fromText(EXAMPLES[event.target.value]!))}
        >
          <option value="" disabled>
            Examples
          </option>
          {Object.keys(EXAMPLES).map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
        <FileButton onPick={([file]) => openFile(file!)}>Open a file</FileButton>
      </div>
      <label className="field">
        Type, paste or drop a board
        <textarea
          className="input"
          rows={4}
          wrap="off"
          translate="no"
          spellCheck={false}
          autoCapitalize="none"
          autoComplete="off"
          aria-invalid={!!fault}
          aria-describedby={faultId}
          value={draft.text}
          onChange={(event) => editBoard(fromText(event.target.value))}
        />
      </label>
      <CellEditor draft={draft} faultId={faultId} />
      <p
        ref={status}
        id={faultId}
        role="status"
        className={`${problem ? 'problem' : 'note'} ${styles.status}`}
      >
        {problem || HINT}
      </p>
    </section>
  )
}
