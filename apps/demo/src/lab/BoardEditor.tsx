import { useEffect, useId, useRef, type ReactElement } from 'react'
import { useHeldBack } from '../daily/use-held-back'
import { Card } from '../site/Card'
import { FileButton } from '../site/files'
import { Select } from '../site/Select'
import { solvePath } from '../solve/address'
import { BoardFields, FORMS_HINT } from './BoardFields'
import { fromText, skippedNote, type Draft } from './draft'
import styles from './editor.module.css'
import { gameOf } from './GridView'
import { editBoard, openFile, replaceBoard } from './store'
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
  const names = Object.keys(EXAMPLES)
  const skipped = skippedNote(draft)
  const isHeld = useHeldBack(draft.game) !== false
  const game = !isHeld && (draft.game ?? (draft.grid && gameOf(draft.grid)))

  // A file can be dropped far from here.
  useEffect(() => {
    if (mishap) status.current!.scrollIntoView({ block: 'nearest' })
  }, [mishap])

  return (
    <Card title="Your board" className={styles.editor}>
      <div className={styles.sources}>
        <Select
          label="Examples"
          isCompact
          options={names}
          value={names.find((name) => EXAMPLES[name] === draft.text) ?? 'Examples'}
          onChange={(name) => replaceBoard(fromText(EXAMPLES[name]!))}
        />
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
    </Card>
  )
}
