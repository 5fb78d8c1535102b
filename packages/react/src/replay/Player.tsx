import { endReason, getActions, toGrid, type Cell, type Game, type GameAction } from '@2048/core'
import { useId, useMemo, type CSSProperties, type ReactElement, type ReactNode } from 'react'
import { Board } from '../components/Board'
import { MovesLeft, Score } from '../components/boxes'
import { useGame2048 } from '../headless/use-game-2048'
import { PANEL } from '../inline-styles'
import { useGameContext } from '../page/context'
import { outcomeOf } from '../speech/describe'
import { useReplayLabels } from './labels'
import { PickedTiles } from './PickedTiles'
import { Transport } from './Transport'
import { usePlayback } from './use-playback'
import { useReplayKeys } from './use-replay-keys'

const CAPTION: CSSProperties = {
  ...PANEL,
  flex: '4 1 140px',
  alignContent: 'center',
  padding: '4px 12px',
  fontSize: 14,
  fontVariantNumeric: 'tabular-nums',
}

const ENDINGS = { stuck: 'stuck', 'move-limit': 'outOfMoves', ended: 'ended' } as const

type PowerUp = Exclude<GameAction, { type: 'move' }>

const cellsOf = (action: PowerUp): Cell[] =>
  action.type === 'swap' ? [action.from, action.to] : [action.cell]

/** A board has the number of the move that is about to be played on it, as in a review. */
function useCaption(shown: Game, turns: number, next?: GameAction): [string, string] {
  const labels = useReplayLabels()
  const { formatNumber } = useGameContext('Replay')
  if (!next) {
    const reason = endReason(shown)
    if (reason) return [outcomeOf(shown, false, labels), labels[ENDINGS[reason]]]
    return [labels.latestPosition, '']
  }
  const heading = labels.moveOf(formatNumber(shown.moveCount + 1), formatNumber(turns))
  if (next.type === 'move') return [heading, labels.direction(next.direction)]
  const tiles = cellsOf(next).map(({ row, column }) => labels.tile(toGrid(shown)[row]![column]!))
  return [heading, `${labels[next.type]}: ${tiles.join(', ')}`]
}

interface PlayerProps {
  /** The whole game. */
  game: Game
  /** The game as it stands at the turn on show. */
  shown: Game
  goTo: (at: number) => void
  children: ReactNode
}

/** What a replay shows of a game that has opened. */
export function Player({ game, shown, goTo, children }: PlayerProps): ReactElement {
  const labels = useReplayLabels()
  // A strict CSP drops the inline styles of a server's HTML, so what has any waits for the browser.
  const ready = useGame2048((state) => state.ready)
  const playback = usePlayback(shown.moveCount, game.moveCount, goTo)
  const next = useMemo(() => getActions(game), [game])[shown.moveCount]
  const [heading, detail] = useCaption(shown, game.moveCount, next)
  const keysId = useId()
  useReplayKeys(playback)

  return (
    <>
      <div data-2048="header">
        {ready && (
          <div
            data-2048="caption"
            aria-live={playback.playing ? 'off' : 'polite'}
            aria-atomic
            style={CAPTION}
          >
            <strong style={{ display: 'block' }}>{heading}</strong> <span>{detail}</span>
          </div>
        )}
        <MovesLeft />
        <Score />
      </div>
      <Board aria-label={labels.replayBoard} aria-describedby={keysId}>
        {ready && next && next.type !== 'move' && (
          <PickedTiles game={shown} kind={next.type} cells={cellsOf(next)} />
        )}
      </Board>
      <div data-2048="footer">
        <span id={keysId} hidden>{`${labels.replayKeys} ${labels.readKey}`}</span>
        {ready && <Transport playback={playback} place={`${heading}. ${detail}`.trim()} />}
        {children}
      </div>
    </>
  )
}
