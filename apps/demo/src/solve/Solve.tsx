'use client'

import { Game2048 } from '@2048/react'
import { memo, useId, useMemo, useState, type ReactElement } from 'react'
import { boardOf, BOARDS, findBoard } from '../games/boards'
import { BoardFields, FORMS_HINT } from '../lab/BoardFields'
import type { Draft } from '../lab/draft'
import { DropTarget } from '../site/DropTarget'
import { Adviser } from './Adviser'
import { EMPTY_POSITION, examine } from './position'
import styles from './solve.module.css'
import { chooseBoard, editBoard, openFile, replaceBoard, useSession, type Session } from './store'
import { usePaste } from './use-paste'

const GROUPS = [...new Set(BOARDS.map(({ group }) => group))]

/** It stands in while what was typed is no board at all, so that the page keeps its shape. */
const BLANK = examine(EMPTY_POSITION).game!

const BoardMenu = memo(function BoardMenu({ id }: { id: string }): ReactElement {
  return (
    <select
      className="button"
      aria-label="Board"
      autoComplete="off"
      value={id}
      onChange={(event) => chooseBoard(findBoard(event.target.value)!)}
    >
      {!id && <option value="">Custom</option>}
      {GROUPS.map((group) => (
        <optgroup key={group} label={group}>
          {BOARDS.filter((board) => board.group === group).map((board) => (
            <option key={board.id} value={board.id}>
              {board.name}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  )
})

/** Its fields exist only while it is open, since every tap on the board would render them again. */
function Typing({ draft, faultId }: { draft: Draft; faultId: string }): ReactElement {
  const [isOpen, setOpen] = useState(false)
  return (
    <details
      className={`card ${styles.typing}`}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>Type or paste the board</summary>
      {isOpen && (
        <div className="stack">
          <BoardFields
            draft={draft}
            onEdit={editBoard}
            onReplace={replaceBoard}
            faultId={faultId}
          />
          <p className={draft.fault ? 'problem' : 'note'}>{draft.fault?.message ?? FORMS_HINT}</p>
        </div>
      )}
    </details>
  )
}

function Page({ session }: { session: Session }): ReactElement {
  const { draft, rules } = session
  const { game, fault } = useMemo(() => examine({ draft, rules }), [draft, rules])
  const statusId = useId()
  usePaste()

  return (
    <Game2048 game={game ?? BLANK} readOnly keyboard="off" className={styles.solve}>
      <div className={`heading ${styles.title}`}>
        <h1>Best move</h1>
        <BoardMenu id={(game && boardOf(game)?.id) ?? ''} />
      </div>
      <Adviser
        session={session}
        game={game ?? BLANK}
        hasCells={!!game}
        fault={fault}
        statusId={statusId}
      >
        <Typing draft={{ ...draft, fault }} faultId={statusId} />
        <p className="note">
          Playing in another app? Enter its board, make the same move in both, and tap the cell
          where the new tile fell. “Stuck next” is the exact chance that this tile leaves you no
          move. Empty cells are counted after it has fallen.
        </p>
      </Adviser>
      <DropTarget onDrop={([file]) => openFile(file!)}>Drop the file to open its board</DropTarget>
    </Game2048>
  )
}

export function Solve(): ReactElement {
  const session = useSession()
  return session ? <Page session={session} /> : <h1 className="visually-hidden">Best move</h1>
}
