import { forwardRef, type ComponentPropsWithoutRef } from 'react'
import { useGameContext } from '../bindings/context'
import { useGame2048 } from '../bindings/use-game-2048'
import { Button } from './Button'
import { Icon } from './Icon'

const TURN_BACK = 'M9 14 4 9l5-5M4 9h10a5 5 0 0 1 0 11h-3'

/** The Undo, Redo and New game buttons. Children follow them in the same row. */
export const Controls = /* @__PURE__ */ forwardRef<HTMLDivElement, ComponentPropsWithoutRef<'div'>>(
  function Controls({ children, ...props }, ref) {
    const { getApi, labels, allowUndo, allowRestart } = useGameContext('Controls')
    const canUndo = useGame2048((state) => state.canUndo)
    const canRedo = useGame2048((state) => state.canRedo)
    const view = getApi()

    const history = (kind: 'undo' | 'redo', available: boolean) => (
      <Button
        kind={kind}
        action={view[kind]}
        available={available}
        aria-label={labels[kind]}
        title={labels[kind]}
      >
        <Icon path={TURN_BACK} />
      </Button>
    )

    return (
      <div {...props} ref={ref} data-2048="controls">
        {(allowUndo || canUndo) && history('undo', canUndo)}
        {allowUndo && history('redo', canRedo)}
        {allowRestart && (
          <Button kind="restart" action={view.restart}>
            {labels.newGame}
          </Button>
        )}
        {children}
      </div>
    )
  },
)
