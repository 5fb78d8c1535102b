import {
  useId,
  useRef,
  useState,
  type Dispatch,
  type DragEvent,
  type ReactElement,
  type SetStateAction,
} from 'react'
import { CellEditor } from './CellEditor'
import { withCells, withFile, withText, type Draft } from './draft'
import { EXAMPLES } from './examples'
import styles from './lab.module.css'

/** More than the readers take, so that they refuse a huge file without all of it being read. */
const MOST_BYTES = 200_000

interface BoardEditorProps {
  draft: Draft
  setDraft: Dispatch<SetStateAction<Draft>>
}

export function BoardEditor({ draft, setDraft }: BoardEditorProps): ReactElement {
  const faultId = useId()
  const picker = useRef<HTMLInputElement>(null)
  const [dropping, setDropping] = useState(false)

  async function open(file: File | undefined): Promise<void> {
    if (!file) return
    try {
      const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer())
      setDraft((before) => withFile(before, bytes))
    } catch {
      const message = `${file.name} could not be read. Is it a folder?`
      setDraft((before) => ({ ...before, fault: { code: 'invalid-text', message } }))
    }
  }

  function handleDrag(event: DragEvent): void {
    // Dragged text is the text box's own business.
    if (!event.dataTransfer.types.includes('Files')) return
    event.preventDefault()
    setDropping(event.type === 'dragover')
    if (event.type === 'drop') void open(event.dataTransfer.files[0])
  }

  return (
    <section
      className={`card ${styles.editor}`}
      aria-labelledby="board"
      data-dropping={dropping}
      onDragOver={handleDrag}
      onDragLeave={handleDrag}
      onDrop={handleDrag}
    >
      <h2 id="board">Your board</h2>
      <CellEditor
        cells={draft.cells}
        fault={draft.fault}
        faultId={faultId}
        onChange={(cells) => setDraft(withCells(draft, cells))}
      />
      <label className="field">
        Type, paste or drop a board
        <textarea
          className="input"
          rows={4}
          wrap="off"
          spellCheck={false}
          aria-invalid={!!draft.fault}
          aria-describedby={faultId}
          value={draft.text}
          onChange={(event) => setDraft(withText(draft, event.target.value))}
        />
      </label>
      <p id={faultId} role="status" className={draft.fault ? 'problem' : 'note'}>
        {draft.fault?.message ??
          'Rows of numbers, spreadsheet cells, or a save of the original game.'}
      </p>
      <div className={styles.sources}>
        <select
          className="button"
          aria-label="Examples"
          value={Object.keys(EXAMPLES).find((name) => EXAMPLES[name] === draft.text) ?? ''}
          onChange={(event) => setDraft(withText(draft, EXAMPLES[event.target.value]!))}
        >
          <option value="" disabled>
            Examples
          </option>
          {Object.keys(EXAMPLES).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <button className="button" onClick={() => picker.current!.click()}>
          Open a file
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={(event) => {
            void open(event.target.files?.[0])
            // So that the same file can be picked again once it is mended.
            event.target.value = ''
          }}
        />
      </div>
    </section>
  )
}
