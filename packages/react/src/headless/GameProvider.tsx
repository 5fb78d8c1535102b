import { useEffect, useReducer, useRef, useState, type ReactElement } from 'react'
import { createController } from '../controller/controller'
import { splitOptions } from '../controller/dealing'
import { readSettings } from '../controller/settings'
import type { SavingInternal } from '../storage/save-to'
import type { GameProviderProps } from '../types'
import { useBeforePaint } from '../use-before-paint'
import { ControllerContext } from './context'
import { followPresence } from './presence'
import { useApiRef } from './use-api-ref'
import { useIgnoredPropsWarning } from './use-ignored-props-warning'

/** What `Game2048` tells its provider of the page. */
export interface PageProps {
  readOnly?: boolean
  /** Gives the board the focus. */
  focus?: () => void
  /** Through a portal, the game may be in another window than the script. */
  getDocument?: () => Document | undefined
}

function Provider({
  timeLimit,
  game,
  defaultGame,
  saving,
  best,
  onGameChange,
  onWin,
  onGameOver,
  onEvent,
  onError,
  apiRef,
  allowUndo = true,
  allowRestart = true,
  allowKeepPlaying = true,
  readOnly = false,
  focus,
  getDocument,
  children,
  ...rest
}: GameProviderProps & PageProps): ReactElement {
  const saved = saving?.internal as SavingInternal | undefined
  const deal = { options: splitOptions(rest)[0], game, defaultGame, playerKey: saved?.playerKey }
  // A value from a database or a form is often null where there is none.
  const numbers = { timeLimit: timeLimit ?? undefined, best: best ?? undefined }
  const allowed = { allowUndo, allowRestart, allowKeepPlaying, readOnly }
  const settings = readSettings({ ...deal, ...numbers, ...allowed })
  const props = { settings, focus, onGameChange, onWin, onGameOver, onEvent, onError }

  const [, requestCommit] = useReducer((count: number) => count + 1, 0)
  const [controller] = useState(() => createController(props, requestCommit))
  const commitSaving = useRef<(saving: SavingInternal) => void>(null)

  // These also run when a hidden <Activity> or a suspended boundary is shown again.
  useBeforePaint(() => controller.commit(props))
  useBeforePaint(() => {
    // The hooks subscribe in passive effects. Another render runs those now, before the paint.
    requestCommit()
    return followPresence(controller, getDocument?.() ?? globalThis.document)
  }, [controller, getDocument])
  useBeforePaint(() => {
    if (saved) (commitSaving.current ??= saved.attach(controller))(saved)
  })
  // Hooks that subscribe again after being hidden are not told what they missed.
  useEffect(() => controller.store.setState({}), [controller])
  useApiRef(apiRef, controller.getApi)
  useIgnoredPropsWarning(deal)

  return <ControllerContext.Provider value={controller}>{children}</ControllerContext.Provider>
}

/** `GameProvider` as `Game2048` uses it. */
export const PageGameProvider = Provider

/** One game, with a state of its own, for the hooks inside it. It renders no element. */
export const GameProvider: (props: GameProviderProps) => ReactElement = Provider
