import {
  forwardRef,
  useEffect,
  useId,
  useImperativeHandle,
  useRef,
  type ComponentPropsWithoutRef,
} from 'react'
import { listenForSwipes } from '../input/swipe'
import { BoardTable } from '../speech/BoardTable'
import { useGameContext } from '../bindings/context'
import { useGame2048 } from '../bindings/use-game-2048'
import { useBeforePaint } from '../use-before-paint'
import { Tiles } from './Tiles'

/** The play surface: it takes focus, keys and swipes. Children, such as `Overlay`, lie on top. */
export const Board = /* @__PURE__ */ forwardRef<HTMLDivElement, ComponentPropsWithoutRef<'div'>>(
  function Board({ children, ...props }, ref) {
    const { surface, getApi, labels, keyboard, readOnly, autoFocus, allowUndo, allowRestart } =
      useGameContext('Board')
    const rows = useGame2048((state) => state.game.rows)
    const columns = useGame2048((state) => state.game.columns)
    const element = useRef<HTMLDivElement>(null)
    const instructionsId = useId()

    useImperativeHandle(ref, () => element.current!, [])
    useBeforePaint(() => surface.attach(element.current!), [surface])
    useEffect(() => {
      if (autoFocus) element.current!.focus({ preventScroll: true })
    }, [autoFocus])
    useBeforePaint(() => {
      if (!readOnly) return listenForSwipes(element.current!, getApi().move)
    }, [readOnly, getApi])

    const playKeys = [
      labels.moveKeys,
      allowUndo && labels.undoKeys,
      allowRestart && labels.restartKey,
    ]
    const keys = keyboard === 'off' ? [] : [...(readOnly ? [] : playKeys), labels.readKey]

    return (
      <>
        <div
          role="application"
          tabIndex={0}
          aria-label={labels.board}
          aria-describedby={instructionsId}
          // Dragging a picture tile would cancel the swipe.
          onDragStart={(event) => event.preventDefault()}
          {...props}
          ref={element}
          data-2048="board"
          data-rows={rows}
          data-columns={columns}
          data-readonly={readOnly ? '' : undefined}
        >
          <div data-2048="field" aria-hidden>
            <div data-2048="cells">
              {Array.from({ length: rows * columns }, (_, index) => (
                <div key={index} data-2048="cell" />
              ))}
            </div>
            <Tiles />
          </div>
          {children}
        </div>
        <div id={instructionsId} hidden>
          {keys.filter(Boolean).join(' ')}
        </div>
        <BoardTable />
      </>
    )
  },
)
