import {
  Board2048,
  Clock,
  MovesLeft,
  PowerUps,
  useGame2048,
  type Game2048Props,
  type GameApi,
  type GameEvent,
} from '@2048/react'
import { useImperativeHandle, useLayoutEffect, useRef, type ReactElement } from 'react'

export interface GameListeners {
  onApi(api: GameApi): void
  onEvent(event: GameEvent): void
}

/** The parts that the options call for. A controlled or loaded game brings options of its own. */
function Extras({ timed }: { timed: boolean }): ReactElement {
  const { moveLimit, powerUps } = useGame2048((state) => state.game.options)
  return (
    <>
      {timed && <Clock />}
      {moveLimit && <MovesLeft />}
      {powerUps && <PowerUps />}
    </>
  )
}

/** `Board2048`, reporting to the element as well as to the host's own `apiRef` and `onEvent`. */
export function Game({
  props,
  onApi,
  onEvent,
}: GameListeners & { props: Game2048Props }): ReactElement {
  const api = useRef<GameApi>(null)
  useLayoutEffect(() => onApi(api.current!), [onApi])
  useImperativeHandle(props.apiRef, () => api.current!, [])
  return (
    <Board2048
      {...props}
      apiRef={api}
      onEvent={(event) => {
        onEvent(event)
        props.onEvent?.(event)
      }}
    >
      <Extras timed={props.timeLimit !== undefined} />
      {props.children}
    </Board2048>
  )
}
