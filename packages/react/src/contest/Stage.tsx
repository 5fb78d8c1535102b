import { endReason, type Game } from '@2048/core'
import { useEffect, useRef, useState, type CSSProperties, type ReactElement } from 'react'
import { Board } from '../components/Board'
import { Box, minutesAndSeconds, MovesLeft, Score } from '../components/boxes'
import { Overlay } from '../components/Overlay'
import { PowerUps } from '../components/PowerUps'
import { PANEL, ROW, STACK } from '../inline-styles'
import { useGameContext } from '../page/context'
import { Confirm } from './Confirm'
import type { PartProps } from './labels'
import { Notice } from './Notice'
import { SmallBoard } from './SmallBoard'
import { CAPTION, ELLIPSIS } from './styles'

const LAST_SECONDS = 10

/** The server's clock, which a game's own `Clock` is not: that one waits for a move, and rests. */
function RoundClock({ contest: { secondsLeft, game }, labels }: PartProps): ReactElement | null {
  const { announce } = useGameContext('Contest2048')
  const urgent = !!secondsLeft && secondsLeft <= LAST_SECONDS && !game!.over
  const warning = urgent && secondsLeft === LAST_SECONDS && labels.secondsLeftIs(secondsLeft)
  useEffect(() => (warning ? announce(warning) : undefined), [warning, announce])
  if (secondsLeft === null) return null
  return (
    <Box kind="clock" heading={labels.time} text={minutesAndSeconds(secondsLeft)} urgent={urgent} />
  )
}

/** The best score that the server has counted, or in a live round the player's place. Neither is spoken. */
function Standing({ contest: { info, live }, labels }: PartProps): ReactElement {
  const { formatNumber } = useGameContext('Contest2048')
  if (info!.live) {
    return (
      <Box kind="place" heading={labels.rank} text={live?.rank ? formatNumber(live.rank) : '–'} />
    )
  }
  return <Box kind="best" heading={labels.best} text={formatNumber(info!.me?.best ?? 0)} />
}

function Rank({ contest: { info, result }, labels }: PartProps): ReactElement | null {
  const { formatNumber } = useGameContext('Contest2048')
  if (!result?.rank) return null
  const heading = info!.tries === 1 ? labels.rank : labels.bestRank
  const text = formatNumber(result.rank)
  return (
    <Box
      kind="rank"
      heading={heading}
      text={text}
      style={{ paddingInline: 12, whiteSpace: 'normal' }}
    />
  )
}

const RIVAL_SIDE = 80

/** It keeps its room while there is no rival yet, so that nothing moves in play. */
function Rival({ contest: { info, live }, labels }: PartProps): ReactElement {
  const { formatNumber, faces } = useGameContext('Contest2048')
  const rival = live?.rival
  return (
    <div
      data-2048="rival"
      style={{ ...PANEL, ...ROW, gap: 12, minHeight: RIVAL_SIDE + 8, padding: 4 }}
    >
      {rival?.grid && (
        <SmallBoard grid={rival.grid} rules={info!.rules} faces={faces} size={`${RIVAL_SIDE}px`} />
      )}
      <div style={{ minWidth: 0, paddingInline: rival ? '0 8px' : 12 }}>
        <div style={CAPTION}>{labels.rival}</div>
        <div style={{ ...ROW, gap: 4, fontWeight: 700 }}>
          {rival ? `${formatNumber(rival.rank)}. ` : '–'}
          {rival && <bdi style={ELLIPSIS}>{rival.name}</bdi>}
        </div>
        {rival && <div>{`${labels.score} ${formatNumber(rival.score)}`}</div>}
      </div>
    </div>
  )
}

/** It costs a try, so it asks first. A move withdraws the question. */
function GiveUp({ contest, labels }: PartProps): ReactElement {
  const { surface } = useGameContext('Contest2048')
  const [askedAt, setAskedAt] = useState<number>()
  const { moveCount } = contest.game!
  const isAsking = askedAt === moveCount
  return (
    <Confirm
      kind="give-up"
      label={labels.giveUp}
      cancel={labels.cancel}
      confirm={labels.confirmGiveUp}
      isAsking={isAsking}
      onToggle={() => {
        setAskedAt(isAsking ? undefined : moveCount)
        if (isAsking) surface.refocus()
      }}
      onConfirm={contest.giveUp}
      style={{ flex: 'none', minWidth: 104 }}
    />
  )
}

/** The heights, with their gaps, of what shares the window with the board. The first is for a heading above. */
const HEIGHTS = { page: 64, scores: 68, controls: 72, powerUps: 56, rival: RIVAL_SIDE + 20 }

/** The widest that the board may be, for it and the rest of the stage to fit the window. */
function boardWidth({ rows, columns, options }: Game, isLive: boolean, isLow: boolean): string {
  const { page, scores, controls, powerUps, rival } = HEIGHTS
  const stacked =
    page + scores + controls + (options.powerUps ? powerUps : 0) + (isLive ? rival : 0)
  const height = `max(200px, 100svh - ${isLow ? 16 : stacked}px)`
  const size = 'var(--g2048-size, 500px)'
  return `min(${size}, min(${size}, ${height}) * ${columns / rows})`
}

interface StageProps extends PartProps {
  isPlaying: boolean
  /** Whether the window is too low for anything to stand above or below the board. */
  isLow: boolean
}

/** The round: its board, its figures and its buttons, all within the window. Without one, only the notice. */
export function Stage({ contest, labels, isPlaying, isLow }: StageProps): ReactElement {
  const { surface, keyboard } = useGameContext('Contest2048')
  const { info, game, starting } = contest
  const parts = { contest, labels }
  const element = useRef<HTMLDivElement>(null)

  // The player who asked for a round gets the keys. One that is only resumed takes no focus, and
  // comes into view only on a page whose keys are the game's.
  const wasStarting = useRef(false)
  useEffect(() => {
    if (isPlaying && wasStarting.current) surface.focus()
    if (isPlaying && (wasStarting.current || keyboard === 'global')) {
      element.current!.scrollIntoView?.({ block: 'nearest' })
    }
    wasStarting.current = starting
  }, [starting, isPlaying, surface, keyboard])

  const width = game ? boardWidth(game, info!.live, isLow) : undefined
  const frame: CSSProperties = isLow
    ? {
        gridTemplate: `repeat(4, auto) 1fr / minmax(0, ${width}) minmax(160px, 1fr)`,
        gap: '0 12px',
      }
    : { gap: 0 }
  const below = { marginBottom: isLow ? 8 : 12 }
  // A server's HTML must hold no style, which a strict CSP would refuse.
  const unboxed = info ? { display: 'contents' } : undefined

  return (
    <div
      ref={element}
      data-2048="stage"
      style={game ? { ...STACK, ...frame, scrollMargin: 8 } : unboxed}
    >
      {game && (
        <>
          <div data-2048="scores" style={below}>
            <Score />
            {/* A small phone has room for three boxes, and the leaderboard shows the best too. */}
            {(info!.live || !(info!.timeLimit && game.options.moveLimit)) && (
              <Standing {...parts} />
            )}
            <RoundClock {...parts} />
            <MovesLeft />
          </div>
          <Board
            style={{
              maxWidth: width,
              ...(isLow ? { gridArea: '1 / 1 / -1', alignSelf: 'start' } : below),
            }}
          >
            <Overlay>
              <Rank {...parts} />
            </Overlay>
          </Board>
          {isPlaying && <PowerUps style={below} />}
          {isPlaying && info!.live && (
            <div style={below}>
              <Rival {...parts} />
            </div>
          )}
        </>
      )}
      <div data-2048="controls" style={game ? { alignItems: 'start' } : unboxed}>
        {isPlaying && endReason(game!) !== 'ended' && <GiveUp {...parts} />}
        <Notice {...parts} />
      </div>
    </div>
  )
}
