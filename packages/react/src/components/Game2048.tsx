import { forwardRef, useCallback, useImperativeHandle, useRef, useState } from 'react'
import { splitOptions } from '../controller/dealing'
import { PageGameProvider } from '../headless/GameProvider'
import { createSurface } from '../page/surface'
import { saveTo } from '../storage/save-to'
import type { Game2048Props } from '../types'
import { Root } from './Root'

/** One game, with a state of its own. Put the parts, and your own components, inside it. */
export const Game2048 = /* @__PURE__ */ forwardRef<HTMLDivElement, Game2048Props>(function Game2048(
  {
    timeLimit,
    game,
    defaultGame,
    storageKey,
    storage,
    saveNotice = true,
    best,
    onGameChange,
    onWin,
    onGameOver,
    onEvent,
    onError,
    apiRef,
    allowKeepPlaying,
    ...rest
  },
  ref,
) {
  const [options, rootProps] = splitOptions(rest)
  const { allowUndo, allowRestart, readOnly } = rootProps
  const root = useRef<HTMLDivElement>(null)
  const [hasBoard, setHasBoard] = useState(false)
  const [surface] = useState(() => createSurface(setHasBoard))
  const getDocument = useCallback(() => root.current?.ownerDocument, [])
  useImperativeHandle(ref, () => root.current!, [])

  return (
    <PageGameProvider
      {...options}
      {...{ timeLimit, game, defaultGame, best, apiRef }}
      {...{ allowUndo, allowRestart, allowKeepPlaying, readOnly }}
      {...{ onGameChange, onWin, onGameOver, onEvent, onError }}
      // A value from a database or a form is often null where there is none.
      saving={
        storageKey === undefined || storageKey === null ? undefined : saveTo(storageKey, storage)
      }
      focus={surface.focus}
      getDocument={getDocument}
    >
      <Root {...rootProps} root={root} surface={surface} saveNotice={saveNotice && hasBoard} />
    </PageGameProvider>
  )
})
