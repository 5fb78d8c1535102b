import { endReason, type GameOptions } from '@2048/core'
import { forwardRef, useEffect, useMemo, useRef, useState, type ReactElement } from 'react'
import { useGameContext } from '../page/context'
import { Board } from '../components/Board'
import { Best, Box, minutesAndSeconds, MovesLeft, Score } from '../components/boxes'
import { Button } from '../components/Button'
import { Game2048 } from '../components/Game2048'
import { Overlay } from '../components/Overlay'
import { PowerUps } from '../components/PowerUps'
import { PANEL } from '../inline-styles'
import { resolveLabels } from '../labels'
import type { Game2048Props } from '../types'
import { contestLabels, explain, type ContestStrings } from './labels'
import { Ranking } from './Leaderboard'
import { Lobby, type PartProps } from './Lobby'
import type { ContestApi } from './types'
import { useContest } from './use-contest'

/** What the server decides. */
type Fixed =
  | keyof GameOptions
  | 'game'
  | 'defaultGame'
  | 'timeLimit'
  | 'best'
  | 'storageKey'
  | 'storage'
  | 'allowUndo'
  | 'allowRestart'
  | 'allowKeepPlaying'
  | 'onGameChange'
  | 'fit'

/** The props of `Board2048`, but for those that the server decides. Children show below a round's board. */
export interface Contest2048Props extends Omit<Game2048Props, Fixed> {
  /** Where the contest's handler is mounted, such as `/api/2048`. */
  url: string
}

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

/** It costs a try, so it asks first. Cancel takes its place, where a double click lands. */
function GiveUp({ contest, labels }: PartProps): ReactElement {
  const { surface } = useGameContext('Contest2048')
  const [askedAt, setAskedAt] = useState<number>()
  const { moveCount } = contest.game!
  const isAsking = askedAt === moveCount
  function toggle(): void {
    setAskedAt(isAsking ? undefined : moveCount)
    if (isAsking) surface.refocus()
  }
  return (
    <div data-2048="controls">
      <Button
        kind="give-up"
        action={toggle}
        aria-expanded={isAsking}
        style={{ flex: '0 0 auto', minWidth: 120 }}
      >
        {isAsking ? labels.cancel : labels.giveUp}
      </Button>
      {isAsking && (
        <Button kind="confirm" action={contest.giveUp} style={{ flex: '0 1 auto' }}>
          {labels.confirmGiveUp}
        </Button>
      )}
    </div>
  )
}

function resultOf({ result }: ContestApi, labels: ContestStrings): string {
  if (!result) return ''
  return `${labels.scoreIs(result.score)} ${result.rank ? `${labels.rank}: ${result.rank}.` : ''}`
}

/** What the player must know of the server. It is always there, so that a screen reader hears it change. */
function Notice({ contest, labels }: PartProps): ReactElement {
  const { info, offline, unsent, resting, problem } = contest
  const trouble = problem ? explain(problem, labels) : offline && labels.offline
  const text = trouble || (!info && labels.loading)
  const count = offline && unsent > 0 && ` ${labels.unsent(unsent)}`
  return (
    <div
      data-2048={text ? 'contest-notice' : 'spoken'}
      role="status"
      title={problem?.message}
      style={trouble ? PANEL : undefined}
    >
      {text}
      {/* Not spoken at each turn, over the turn's own words. */}
      {resting ? `${count} ${labels.resting}` : <span aria-hidden>{count}</span>}
      <span data-2048="spoken">{resultOf(contest, labels)}</span>
    </div>
  )
}

interface ScreensProps extends Pick<Contest2048Props, 'lang' | 'children'> {
  contest: ContestApi
}

function Screens({ lang, contest, children }: ScreensProps): ReactElement {
  const {
    labels: gameLabels,
    surface,
    controller,
    getApi,
    formatNumber,
  } = useGameContext('Contest2048')
  const labels = useMemo(() => contestLabels(gameLabels), [gameLabels])
  const { info, game, result, starting } = contest
  const isPlaying = !!game && !result
  const parts = { contest, labels }

  // A round has no pause after a win.
  useEffect(
    () => controller.listen(() => getApi().paused && getApi().keepPlaying()),
    [controller, getApi],
  )

  // The player who pressed Start gets the keys. A round that is only resumed takes no focus.
  const wasStarting = useRef(false)
  useEffect(() => {
    if (wasStarting.current && isPlaying) surface.focus()
    wasStarting.current = starting
  }, [starting, isPlaying, surface])

  return (
    <>
      {game && (
        <>
          <div data-2048="scores">
            <Score />
            {/* A small phone has room for three boxes, and the leaderboard shows the best too. */}
            {!(info?.timeLimit && game.options.moveLimit) && <Best />}
            <RoundClock {...parts} />
            <MovesLeft />
          </div>
          <Board>
            <Overlay>
              {!!result?.rank && (
                <Box kind="rank" heading={labels.rank} text={formatNumber(result.rank)} />
              )}
            </Overlay>
          </Board>
        </>
      )}
      <Notice {...parts} />
      {isPlaying && <PowerUps />}
      {game && children ? <div data-2048="footer">{children}</div> : null}
      {isPlaying && endReason(game) !== 'ended' && <GiveUp {...parts} />}
      {info && <Lobby {...parts} lang={lang} isPlaying={isPlaying} />}
    </>
  )
}

/** A whole contest: the rules, a name, the round, its rank and the leaderboard. */
export const Contest2048 = /* @__PURE__ */ forwardRef<HTMLDivElement, Contest2048Props>(
  function Contest2048({ url, children, labels: own, ...props }, ref) {
    const contest = useContest(url)
    const { locale } = props
    // To the game these are both just an ending, so its card is told which.
    const reason =
      contest.period === 'closed' ? 'contestClosed' : contest.secondsLeft === 0 ? 'timeUp' : 'ended'
    const labels = useMemo(
      () => ({ ...own, ended: contestLabels(resolveLabels(locale, own))[reason] }),
      [locale, own, reason],
    )
    return (
      <Game2048
        key={url}
        {...props}
        ref={ref}
        labels={labels}
        game={contest.game}
        best={contest.info?.me?.best ?? undefined}
        onGameChange={contest.play}
        allowUndo={false}
        allowRestart={false}
      >
        <Screens lang={locale?.lang} contest={contest}>
          {children}
        </Screens>
        {contest.info && (
          <Ranking
            url={url}
            after={contest.result}
            locale={locale}
            labels={own}
            tileSet={props.tileSet}
          />
        )}
      </Game2048>
    )
  },
)
