import {
  Board,
  Clock,
  Controls,
  Game2048,
  MovesLeft,
  Overlay,
  PowerUps,
  Scores,
  useGame2048,
  type Game2048Props,
  type GameApi,
  type Locale,
} from '@2048/react'
import { useImperativeHandle, useLayoutEffect, useRef, type ReactElement } from 'react'
import { useHasContent, useNodeTiles } from './host-content'
import { useLocale } from './use-locale'
import type { ContentProps } from './view'

/** The element's `props`, and what its attributes add. */
interface GameProps extends Omit<Game2048Props, 'locale'> {
  locale?: Locale | string
}

/** The parts that the options call for. A controlled or loaded game brings options of its own. */
function Footer({ props, host }: { props: GameProps; host: Element }): ReactElement {
  const { moveLimit, powerUps } = useGame2048((state) => state.game.options)
  const hasContent = useHasContent(host)
  return (
    <div data-2048="footer">
      {props.timeLimit !== undefined && <Clock />}
      {moveLimit && <MovesLeft />}
      {powerUps && <PowerUps />}
      {props.children}
      {hasContent && <slot />}
    </div>
  )
}

/** `Board2048` with slots, reporting to the element as well as to the host's `apiRef` and `onEvent`. */
export function Game({ props, host, onApi, onEvent }: ContentProps<GameProps>): ReactElement {
  const api = useRef<GameApi>(null)
  useLayoutEffect(() => onApi(api.current!), [onApi])
  useImperativeHandle(props.apiRef, () => api.current!, [])
  return (
    <Game2048
      {...props}
      locale={useLocale(props.locale)}
      renderTile={useNodeTiles(props.renderTile)}
      apiRef={api}
      onEvent={(event) => {
        onEvent(event)
        props.onEvent?.(event)
      }}
    >
      <div data-2048="header">
        <Scores />
        <Controls />
      </div>
      <Board>
        <Overlay>
          <slot name="overlay" />
        </Overlay>
      </Board>
      <Footer props={props} host={host} />
    </Game2048>
  )
}
