import { useMemo, useState, type ReactElement, type RefObject } from 'react'
import { useController } from '../headless/context'
import { useGame2048 } from '../headless/use-game-2048'
import { useFocusKeeper } from '../input/focus'
import { useKeyboard } from '../input/keyboard'
import { resolveLabels } from '../labels'
import { Provided, type GameContext } from '../page/context'
import type { Surface } from '../page/surface'
import { useStylesheetWarning } from '../page/use-stylesheet-warning'
import { Announcer, createVoice } from '../speech/Announcer'
import { useFaces } from '../tile-sets/use-faces'
import type { Game2048Props, GameProviderProps } from '../types'
import { SaveNotice } from './SaveNotice'

interface RootProps
  extends
    Omit<Game2048Props, keyof GameProviderProps | 'storage' | 'storageKey'>,
    Pick<Game2048Props, 'allowUndo' | 'allowRestart' | 'children'> {
  root: RefObject<HTMLDivElement | null>
  surface: Surface
}

function hostsFirst<E>(hosts: ((event: E) => void) | undefined, ours: (event: E) => void) {
  return (event: E): void => {
    hosts?.(event)
    ours(event)
  }
}

/** The game's place in a page: its root element, with the keys, the speech and the parts' context. */
export function Root({
  root,
  surface,
  saveNotice,
  keyboard = 'focus',
  keys,
  allowUndo = true,
  allowRestart = true,
  readOnly = false,
  autoFocus = false,
  theme = 'auto',
  fit,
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
  ...props
}: RootProps): ReactElement {
  const controller = useController('Game2048')
  const [voice] = useState(createVoice)
  // A controlled or loaded game brings a rule of its own.
  const rule = useGame2048(({ game }) => game.options.merge)
  const faces = useFaces(tileSet, rule, root, locale?.lang)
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
      allowUndo,
      allowRestart,
      readOnly,
      autoFocus,
    ],
  )

  // A fitted root lays out its children by the board's shape.
  const isFitted = fit === 'contain' || undefined
  const rows = useGame2048(({ game }) => isFitted && game.rows)
  const columns = useGame2048(({ game }) => isFitted && game.columns)

  useStylesheetWarning(root)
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
        {saveNotice && <SaveNotice />}
      </div>
    </Provided.Provider>
  )
}
