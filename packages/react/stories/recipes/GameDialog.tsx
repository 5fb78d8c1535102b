import {
  Board,
  Game2048,
  Overlay,
  RedoButton,
  RestartButton,
  Score,
  UndoButton,
  type GameApi,
} from '@2048/react'
import '@2048/react/styles.css'
import { forwardRef, useRef, type ComponentPropsWithoutRef } from 'react'
import './game-dialog.css'

// Your design system's button. For `asChild` it must pass on its props and its ref.
const Pill = forwardRef<HTMLButtonElement, ComponentPropsWithoutRef<'button'>>(
  function Pill(props, ref) {
    return <button type="button" {...props} ref={ref} className="pill" />
  },
)

export function GameDialog() {
  const dialog = useRef<HTMLDialogElement>(null)
  const api = useRef<GameApi>(null)

  function open() {
    dialog.current?.showModal()
    api.current?.focus()
  }

  return (
    <>
      <Pill onClick={open}>Take a break</Pill>
      <dialog ref={dialog} className="game-dialog" aria-label="2048">
        <Game2048 apiRef={api}>
          <div className="game-dialog-row">
            <Score />
            <Pill onClick={() => dialog.current?.close()}>Close</Pill>
          </div>
          <Board>
            <Overlay />
          </Board>
          <div className="game-dialog-row">
            <UndoButton asChild>
              <Pill>Oops</Pill>
            </UndoButton>
            <RedoButton asChild>
              <Pill>Again</Pill>
            </RedoButton>
            <RestartButton asChild>
              <Pill>Start over</Pill>
            </RestartButton>
          </div>
        </Game2048>
      </dialog>
    </>
  )
}
