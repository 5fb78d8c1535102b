import type { Game2048Props, GameApi, Locale } from '@2048/react'
import { useImperativeHandle, useLayoutEffect, useRef } from 'react'
import { useNodeTiles } from './host-content'
import { useLocale } from './use-locale'
import type { ContentProps } from './view'

type Wired = Pick<Game2048Props, 'locale' | 'renderTile' | 'apiRef' | 'onEvent'>

/** On an element, `locale` may also be a language's tag. */
export type WithTag<Props> = Omit<Props, 'locale'> & { locale?: Locale | string }

/** The props by which a game reports to its element, as well as to the host's `apiRef` and `onEvent`. */
export function useGameProps({
  props,
  onApi,
  onEvent,
}: ContentProps<WithTag<Wired>>): Wired & { locale: Locale | undefined } {
  const api = useRef<GameApi>(null)
  useLayoutEffect(() => onApi(api.current!), [onApi])
  useImperativeHandle(props.apiRef, () => api.current!, [])
  return {
    locale: useLocale(props.locale),
    renderTile: useNodeTiles(props.renderTile),
    apiRef: api,
    onEvent(event) {
      onEvent(event)
      props.onEvent?.(event)
    },
  }
}
