import { forwardRef, useImperativeHandle, useMemo, useRef, useState } from 'react'
import { useKeyboard } from '../input/use-keyboard'
import { DEFAULT_LABELS } from '../labels'
import { Announcer } from '../speech/Announcer'
import { Provided, type GameContext } from '../bindings/context'
import type { Game2048Props } from '../types'
import { useOwnStore } from '../bindings/use-own-store'
import { useWarnings } from '../bindings/use-warnings'
import { createSurface } from '../bindings/surface'

function withoutUndefined<T extends object>(values: T): T {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as T
}

/** One game, with a store of its own. Put the parts, and your own components, inside it. */
export const Game2048 = /* @__PURE__ */ forwardRef<HTMLDivElement, Game2048Props>(function Game2048(
  {
    size,
    seed,
    target,
    fourChance,
    startTiles,
    startGrid,
    startScore,
    game,
    defaultGame,
    storageKey,
    onGameChange,
    onWin,
    onGameOver,
    onError,
    keyboard = 'focus',
    allowUndo = true,
    allowRestart = true,
    readOnly = false,
    autoFocus = false,
    theme = 'auto',
    labels: ownLabels,
    renderTile,
    onKeyDown,
    children,
    ...props
  },
  ref,
) {
  const options = withoutUndefined({
    size,
    seed,
    target,
    fourChance,
    startTiles,
    startGrid,
    startScore,
  })
  const deal = { options, game, defaultGame, storageKey: storageKey ?? undefined }
  const callbacks = { onGameChange, onWin, onGameOver, onError }
  const labels = useMemo(
    () => ({ ...DEFAULT_LABELS, ...withoutUndefined({ ...ownLabels }) }),
    [ownLabels],
  )
  const store = useOwnStore({ ...deal, ...callbacks, labels, allowUndo, allowRestart })

  const [handles] = useState(() => ({
    store,
    surface: createSurface(),
    getApi: () => store.getState().view,
    announce: (text: string) => store.setState({ notice: { text } }),
  }))

  const context = useMemo<GameContext>(
    () => ({
      ...handles,
      labels,
      renderTile,
      keyboard,
      allowUndo,
      allowRestart,
      readOnly,
      autoFocus,
    }),
    [handles, labels, renderTile, keyboard, allowUndo, allowRestart, readOnly, autoFocus],
  )

  const root = useRef<HTMLDivElement>(null)
  useImperativeHandle(ref, () => root.current!, [])
  useWarnings(deal, root)
  const handleKey = useKeyboard(context, root)

  return (
    <Provided.Provider value={context}>
      <div
        {...props}
        ref={root}
        data-2048="root"
        data-theme={theme === 'auto' ? undefined : theme}
        onKeyDown={(event) => {
          onKeyDown?.(event)
          handleKey(event)
        }}
      >
        {children}
        <Announcer />
      </div>
    </Provided.Provider>
  )
})
