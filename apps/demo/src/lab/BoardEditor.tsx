import { useEffect, useId, useRef, type ReactElement } from 'react'
import { FileButton } from '../site/files'
import { solvePath } from '../solve/address'
import { BoardFields, FORMS_HINT } from './BoardFields'
import { fromText, skippedNote, type Draft } from './draft'
import styles from './editor.module.css'
import { gameOf } from './GridView'
import { editBoard, openFile, replaceBoard } from './store'
import { useHeldBack } from './use-held-back'
import { EXAMPLES } from './work'

interface BoardEditorProps {
  draft: Draft
  mishap?: string
}

export function BoardEditor({ draft, mishap }: BoardEditorProps): ReactElement {
  const faultId = useId()
  const status = useRef<HTMLParagraphElement>(null)
  const fault = draft.text.trim() ? draft.fault : undefined
  const problem = [mishap, fault?.message].filter(Boolean).join(' ')
  const skipped = skippedNote(draft)
  const isHeld = useHeldBack(draft.game) !== false
  const game = !isHeld && (draft.game ?? (draft.grid && gameOf(draft.grid)))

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
      <BoardFields draft={draft} onEdit={editBoard} onReplace={replaceBoard} faultId={faultId} />
      <p
        ref={status}
        id={faultId}
        role="status"
        className={`${problem ? 'problem' : 'note'} ${styles.status}`}
        data-skipped={(!problem && !!skipped) || undefined}
      >
        {problem || skipped || FORMS_HINT}
      </p>
      {game && <a href={solvePath(game)}>What is the best move on this board?</a>}
    </section>
  )
}
