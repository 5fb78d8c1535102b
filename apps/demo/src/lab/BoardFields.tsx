import type { ReactElement } from 'react'
import { CellEditor, type EditorProps } from './CellEditor'
import { fromText } from './draft'
import styles from './editor.module.css'

export const FORMS_HINT =
  'Spreadsheet cells, an array, a printout or a save of the original game will all do.'

interface BoardFieldsProps extends EditorProps {
  /** The id of the message that says what is wrong with the draft. */
  faultId: string
}

/** A board as text, and as a field for each cell. */
export function BoardFields({ draft, onEdit, onReplace, faultId }: BoardFieldsProps): ReactElement {
  const fault = draft.text.trim() ? draft.fault : undefined
  return (
    <>
      <label className="field">
        Type, paste or drop a board
        <textarea
          className={`input ${styles.text}`}
          rows={4}
          wrap="off"
          translate="no"
          spellCheck={false}
          autoCapitalize="none"
          autoComplete="off"
          aria-invalid={!!fault}
          aria-describedby={faultId}
          value={draft.text}
          onChange={(event) => onEdit(fromText(event.target.value))}
        />
      </label>
      <CellEditor draft={draft} onEdit={onEdit} onReplace={onReplace} faultId={faultId} />
    </>
  )
}
