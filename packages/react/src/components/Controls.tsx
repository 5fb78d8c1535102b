import { forwardRef, type ComponentPropsWithoutRef } from 'react'
import { useGameContext } from '../bindings/context'
import { useGame2048 } from '../bindings/use-game-2048'
import { useSelected } from '../bindings/use-selected'
import { offersRestore } from '../controller/view'
import { Redo, Restart, Restore, Undo } from './buttons/plain'

/**
 * The Undo, Redo and New game buttons, and Restore after a long game was replaced. Children follow
 * them in the same row.
 */
export const Controls = /* @__PURE__ */ forwardRef<HTMLDivElement, ComponentPropsWithoutRef<'div'>>(
  function Controls({ children, ...props }, ref) {
    const { allowUndo, allowRestart, readOnly } = useGameContext('Controls')
    const canUndo = useGame2048((state) => state.canUndo)
    const showsRestore = useSelected('Controls', offersRestore) && !readOnly

    return (
      <div {...props} ref={ref} data-2048="controls">
        {(allowUndo || canUndo) && <Undo />}
        {allowUndo && <Redo />}
        {allowRestart && <Restart />}
        {showsRestore && <Restore data-floating="" />}
        {children}
      </div>
    )
  },
)
