import {
  forwardRef,
  useId,
  useImperativeHandle,
  useRef,
  useState,
  type ComponentPropsWithoutRef,
} from 'react'
import { useGameContext } from '../page/context'
import { useGame2048 } from '../headless/use-game-2048'
import { useSelected } from '../headless/use-selected'
import { useAutoFocus } from '../input/focus'
import { listenForSwipes } from '../input/swipe'
import { listen } from '../listen'
import { BoardTable } from '../speech/BoardTable'
import { instructionsFor } from '../speech/instructions'
import { LayersOutside, useOrcaPlatform } from '../speech/orca'
import { useBeforePaint } from '../use-before-paint'
import { Cells } from './Cells'
import { Picker } from './Picker'
import { Tiles } from './Tiles'

/**
 * The play surface: it takes focus, keys and swipes. Children, such as `Overlay`, lie on top and keep
 * their presses. To draw the game yourself, on a canvas for example, use `Game2048`'s `tiles` prop.
 */
export const Board = /* @__PURE__ */ forwardRef<HTMLDivElement, ComponentPropsWithoutRef<'div'>>(
  function Board({ children, ...props }, ref) {
    const context = useGameContext('Board')
    const { surface, getApi, labels, keyboard, readOnly, autoFocus } = context
    const rows = useGame2048((state) => state.game.rows)
    const columns = useGame2048((state) => state.game.columns)
    const options = useGame2048((state) => state.game.options)
    const picking = useSelected('Board', (state) => state.picking)
    const element = useRef<HTMLDivElement>(null)
    const [hushed, setHushed] = useState(false)
    const ownId = useId()
    const takesKeys = keyboard !== 'off' && !readOnly
    const needsStandIn = useOrcaPlatform() && takesKeys

    useImperativeHandle(ref, () => element.current!, [])
    useBeforePaint(() => surface.attach(element.current!, () => setHushed(true)), [surface])
    useBeforePaint(() => listen(element.current!, ['blur'], () => setHushed(false)), [])
    useAutoFocus(element, autoFocus)
    useBeforePaint(() => {
      if (readOnly) return
      const board = element.current!
      // The host's children lie on top, and keep their presses.
      const onField = ({ target }: Event): boolean =>
        target === board || board.firstChild!.contains(target as Node)
      return listenForSwipes(board, onField, (direction) => getApi().move(direction))
    }, [readOnly, getApi])

    const { id = ownId } = props
    const instructionsId = `${ownId}keys`
    const standInId = `${ownId}stand-in`

    return (
      <>
        <div
          role={takesKeys ? 'application' : 'group'}
          tabIndex={0}
          aria-label={labels.board}
          aria-describedby={instructionsId}
          aria-activedescendant={needsStandIn ? standInId : undefined}
          {...props}
          id={id}
          ref={element}
          data-2048="board"
          data-rows={rows}
          data-columns={columns}
          data-picking={picking}
          data-readonly={readOnly ? '' : undefined}
        >
          <div data-2048="field" aria-hidden>
            <Cells />
            <Tiles />
          </div>
          {needsStandIn && (
            <div
              role="toolbar"
              data-2048="spoken"
              id={standInId}
              aria-roledescription={labels.table}
              aria-labelledby={props['aria-labelledby'] ?? id}
              aria-describedby={props['aria-describedby'] ?? instructionsId}
            />
          )}
          {children}
          {picking && <Picker key={picking} kind={picking} />}
        </div>
        <div data-2048="table">
          <div id={instructionsId} hidden>
            {takesKeys && !hushed && instructionsFor(options, context)}
          </div>
          {needsStandIn && <LayersOutside board={element} standIn={standInId} />}
          <BoardTable />
        </div>
      </>
    )
  },
)
