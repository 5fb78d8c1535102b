import { forwardRef, useImperativeHandle, useMemo, useRef, useState } from 'react'
import { useStore } from 'zustand'
import { Provided, type GameContext } from '../page/context'
import { createSurface } from '../page/surface'
import { useApiRef } from '../headless/use-api-ref'
import { useController } from '../headless/use-controller'
import { useSaving } from '../headless/use-saving'
import { useWarnings } from '../page/use-warnings'
import { splitOptions } from '../controller/dealing'
import { readSettings } from '../controller/settings'
import { useFocusKeeper } from '../input/focus'
import { useKeyboard } from '../input/keyboard'
import { resolveLabels } from '../labels'
import { Announcer, createVoice } from '../speech/Announcer'
import { playerKeyOf } from '../storage/saving'
import { useFaces } from '../tile-sets/use-faces'
import type { Game2048Props } from '../types'

function hostsFirst<E>(hosts: ((event: E) => void) | undefined, ours: (event: E) => void) {
  return (event: E): void => {
    hosts?.(event)
    ours(event)
  }
}

/** One game, with a state of its own. Put the parts, and your own components, inside it. */
export const Game2048 = /* @__PURE__ */ forwardRef<HTMLDivElement, Game2048Props>(function Game2048(
  {
    timeLimit,
    game,
    defaultGame,
    storageKey,
    storage,
    best,
    onGameChange,
    onWin,
    onGameOver,
    onEvent,
    onError,
    apiRef,
    keyboard = 'focus',
    keys,
    allowUndo = true,
    allowRestart = true,
    allowKeepPlaying = true,
    readOnly = false,
    autoFocus = false,
    theme = 'auto',
    fit = 'width',
    locale,
    labels: ownLabels,
    tileSet,
    renderTile,
    tiles,
    onKeyDown,
    onFocus,
    onBlur,
    onClickCapture,
    children,
    ...rest
  },
  ref,
) {
  const [options, props] = splitOptions(rest)
  // A value from a database or a form is often null where there is none.
  const key = storageKey ?? undefined
  const deal = { options, game, defaultGame, playerKey: playerKeyOf(key, storage) }
  const numbers = { timeLimit: timeLimit ?? undefined, best: best ?? undefined }
  const allowed = { allowUndo, allowRestart, allowKeepPlaying, readOnly }
  const settings = readSettings({ ...deal, ...numbers, ...allowed })
  const callbacks = { onGameChange, onWin, onGameOver, onEvent, onError }

  const root = useRef<HTMLDivElement>(null)
  const [surface] = useState(createSurface)
  const [voice] = useState(createVoice)
  const controller = useController({ settings, ...callbacks }, surface, root)
  useSaving(controller, key, storage)
  // A controlled or loaded game brings a rule of its own.
  const rule = useStore(controller.store, ({ api }) => api.game.options.merge)
  const faces = useFaces(tileSet, rule, root)
  const labels = useMemo(() => resolveLabels(locale, ownLabels, faces), [locale, ownLabels, faces])
  const formatNumber = locale?.formatNumber ?? String

  const context = useMemo<GameContext>(
    () => ({
      controller,
      surface,
      getApi: controller.getApi,
      announce: voice.say,
      labels,
      formatNumber,
      tileSet,
      faces,
      renderTile,
      tiles,
      keyboard,
      keys,
      fit,
      allowUndo,
      allowRestart,
      readOnly,
      autoFocus,
    }),
    [
      controller,
      surface,
      voice,
      labels,
      formatNumber,
      tileSet,
      faces,
      renderTile,
      tiles,
      keyboard,
      keys,
      fit,
      allowUndo,
      allowRestart,
      readOnly,
      autoFocus,
    ],
  )

  // A fitted root lays out its children by the board's shape.
  const isFitted = fit === 'contain' || undefined
  const rows = useStore(controller.store, ({ api }) => isFitted && api.game.rows)
  const columns = useStore(controller.store, ({ api }) => isFitted && api.game.columns)

  useImperativeHandle(ref, () => root.current!, [])
  useApiRef(apiRef, controller.getApi)
  useWarnings(deal, root)
  const handleKey = useKeyboard(context, root)
  const keeper = useFocusKeeper(surface)

  return (
    <Provided.Provider value={context}>
      <div
        lang={locale?.lang}
        dir={locale?.dir}
        {...props}
        ref={root}
        data-2048="root"
        data-theme={theme === 'auto' ? undefined : theme}
        data-fit={isFitted && fit}
        data-rows={rows}
        data-columns={columns}
        onKeyDown={hostsFirst(onKeyDown, handleKey)}
        onFocus={hostsFirst(onFocus, keeper.onFocus)}
        onBlur={hostsFirst(onBlur, keeper.onBlur)}
        onClickCapture={hostsFirst(onClickCapture, keeper.onClickCapture)}
      >
        {children}
        <Announcer voice={voice} />
      </div>
    </Provided.Provider>
  )
})
