import { forwardRef, type ComponentPropsWithoutRef } from 'react'
import { useGameContext } from '../page/context'
import { useGame2048 } from '../headless/use-game-2048'
import { useSelected } from '../headless/use-selected'
import { canKeepPlaying } from '../controller/actions'
import { offersRestore } from '../controller/view'
import { Button, Icon, type ButtonProps } from './Button'

const TURN_BACK = 'M9 14 4 9l5-5M4 9h10a5 5 0 0 1 0 11h-3'

/** An icon needs a name. The host's content is its own name. */
function iconOr(children: ButtonProps['children'], name: string): ButtonProps {
  if (children !== undefined) return { children }
  return { 'aria-label': name, title: name, children: <Icon path={TURN_BACK} /> }
}

export const Undo = /* @__PURE__ */ forwardRef<HTMLButtonElement, ButtonProps>(function UndoButton(
  { children, ...props },
  ref,
) {
  const { getApi, labels } = useGameContext('UndoButton')
  const canUndo = useGame2048((state) => state.canUndo)
  return (
    <Button
      {...iconOr(children, labels.undo)}
      {...props}
      ref={ref}
      kind="undo"
      action={getApi().undo}
      available={canUndo}
    />
  )
})

export const Redo = /* @__PURE__ */ forwardRef<HTMLButtonElement, ButtonProps>(function RedoButton(
  { children, ...props },
  ref,
) {
  const { getApi, labels } = useGameContext('RedoButton')
  const canRedo = useGame2048((state) => state.canRedo)
  return (
    <Button
      {...iconOr(children, labels.redo)}
      {...props}
      ref={ref}
      kind="redo"
      action={getApi().redo}
      available={canRedo}
    />
  )
})

export const Restart = /* @__PURE__ */ forwardRef<HTMLButtonElement, ButtonProps>(
  function RestartButton({ children, ...props }, ref) {
    const { getApi, labels, allowRestart } = useGameContext('RestartButton')
    return (
      <Button
        {...props}
        ref={ref}
        kind="restart"
        action={getApi().restart}
        available={allowRestart}
      >
        {children ?? labels.newGame}
      </Button>
    )
  },
)

export const KeepPlaying = /* @__PURE__ */ forwardRef<HTMLButtonElement, ButtonProps>(
  function KeepPlayingButton({ children, ...props }, ref) {
    const { getApi, labels } = useGameContext('KeepPlayingButton')
    const available = useSelected('KeepPlayingButton', canKeepPlaying)
    return (
      <Button
        {...props}
        ref={ref}
        kind="keep-playing"
        action={getApi().keepPlaying}
        available={available}
      >
        {children ?? labels.keepPlaying}
      </Button>
    )
  },
)

export const Restore = /* @__PURE__ */ forwardRef<HTMLButtonElement, ButtonProps>(
  function RestoreButton({ children, ...props }, ref) {
    const { getApi, labels } = useGameContext('RestoreButton')
    const canRestore = useGame2048((state) => state.canRestore)
    return (
      <Button {...props} ref={ref} kind="restore" action={getApi().restore} available={canRestore}>
        {children ?? labels.restore}
      </Button>
    )
  },
)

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
