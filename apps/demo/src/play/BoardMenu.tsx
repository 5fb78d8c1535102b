import type { ReactElement } from 'react'
import { BoardPicture } from '../games/BoardPicture'
import { BOARDS, findBoard, type Board } from '../games/boards'
import { Dialog } from '../site/Dialog'
import styles from './board-menu.module.css'

interface BoardMenuProps {
  chosen: Board
  onChoose: (board: Board) => void
  onClose: () => void
}

export function BoardMenu({ chosen, onChoose, onClose }: BoardMenuProps): ReactElement {
  function choose(id: string): void {
    const board = findBoard(id)!
    if (board !== chosen) onChoose(board)
  }

  const choices = (group: Board['group']): ReactElement => (
    <div role="group" aria-label={group} className={styles.boards}>
      {BOARDS.filter((board) => board.group === group).map((board) => (
        <button
          key={board.id}
          className="button"
          value={board.id}
          aria-pressed={board === (chosen.successor ?? chosen)}
        >
          <BoardPicture board={board} />
          {board.name}
        </button>
      ))}
    </div>
  )

  return (
    <Dialog title="Choose a board" onClose={onClose} onAnswer={choose}>
      {choices('Sizes')}
      <h3 className={styles.heading}>Other rules</h3>
      {choices('Other rules')}
      <details className={styles.more} open={chosen.group === 'Rectangles'}>
        <summary>Rectangles, rows × columns</summary>
        {choices('Rectangles')}
      </details>
      <p className="note">Each board keeps its own game and its own Best.</p>
    </Dialog>
  )
}
