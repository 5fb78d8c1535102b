import {
  Board,
  Clock,
  Controls,
  Game2048,
  MovesLeft,
  Overlay,
  PowerUps,
  Scores,
  TileLadder,
  useGame2048,
  type Game2048Props,
} from '@2048/react'
import type { ReactElement } from 'react'
// The button without `asChild`, which would bring Radix into the script.
import { Share } from '../../react/src/share/ShareButton'
import { useHasContent } from './host-content'
import { useGameProps, type WithTag } from './use-game-props'
import type { ContentProps } from './view'

/** The element's `props`, and what its attributes add. */
interface GameProps extends WithTag<Game2048Props> {
  ladder?: boolean
  share?: boolean
}

interface FooterProps extends Pick<GameProps, 'ladder' | 'share' | 'children'> {
  host: Element
  timed: boolean
}

/** The parts that the options call for. A controlled or loaded game brings options of its own. */
function Footer({ host, timed, ladder, share, children }: FooterProps): ReactElement {
  const { moveLimit, powerUps } = useGame2048((state) => state.game.options)
  const hasContent = useHasContent(host)
  return (
    <div data-2048="footer">
      {timed && <Clock />}
      {moveLimit && <MovesLeft />}
      {powerUps && <PowerUps />}
      {ladder && <TileLadder />}
      {share && <Share title={host.ownerDocument.title} />}
      {children}
      {hasContent && <slot />}
    </div>
  )
}

/** `Board2048` with slots. */
export function Game(content: ContentProps<GameProps>): ReactElement {
  const { props, host } = content
  const { ladder, share, ...gameProps } = props
  return (
    <Game2048 {...gameProps} {...useGameProps(content)}>
      <div data-2048="header">
        <Scores />
        <Controls />
      </div>
      <Board>
        <Overlay>
          <slot name="overlay" />
        </Overlay>
      </Board>
      <Footer {...{ ladder, share, host }} timed={props.timeLimit !== undefined}>
        {props.children}
      </Footer>
    </Game2048>
  )
}
