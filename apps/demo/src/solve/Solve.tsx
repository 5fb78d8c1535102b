'use client'

import { Game2048 } from '@2048/react'
import type { Game } from '@2048/react/core'
import { useId, useMemo, type ReactElement } from 'react'
import { boardOf, BOARDS, findBoard } from '../games/boards'
import { BoardFields, FORMS_HINT } from '../lab/BoardFields'
import { DropTarget } from '../site/DropTarget'
import { Adviser } from './Adviser'
import { EMPTY_POSITION, examine } from './position'
import styles from './solve.module.css'
import { chooseBoard, editBoard, openFile, replaceBoard, useSession, type Session } from './store'
import { usePaste } from './use-paste'

const GROUPS = [...new Set(BOARDS.map(({ group }) => group))]

/** It stands in while what was typed is no board at all, so that the page keeps its shape. */
const BLANK = examine(EMPTY_POSITION).game!

function BoardMenu({ game }: { game?: Game }): ReactElement {
  const id = (game && boardOf(game)?.id) ?? ''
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
}

function Page({ session }: { session: Session }): ReactElement {
  const { draft, rules } = session
  const { game, fault } = useMemo(() => examine({ draft, rules }), [draft, rules])
  const statusId = useId()
  usePaste()

  return (
    <Game2048 game={game ?? BLANK} readOnly keyboard="off" className={styles.solve}>
      <div className={styles.title}>
        <h1>Best move</h1>
        <BoardMenu game={game} />
      </div>
      <Adviser
        session={session}
        game={game ?? BLANK}
        hasCells={!!game}
        fault={fault}
        statusId={statusId}
      >
        <details className={`card ${styles.typing}`}>
          <summary>Type or paste the board</summary>
          <div className="stack">
            <BoardFields
              draft={{ ...draft, fault }}
              onEdit={editBoard}
              onReplace={replaceBoard}
              faultId={statusId}
            />
            <p className={fault ? 'problem' : 'note'}>{fault?.message ?? FORMS_HINT}</p>
          </div>
        </details>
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
