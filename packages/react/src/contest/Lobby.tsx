import { createGame } from '@2048/core'
import { POWER_UPS } from '@2048/core/internal'
import { useEffect, useRef, useState, type CSSProperties, type ReactElement } from 'react'
import { Box, minutesAndSeconds } from '../components/boxes'
import { ACCENT, PANEL, STACK, TINT } from '../inline-styles'
import { useGameContext } from '../page/context'
import { useOrcaPlatform } from '../speech/orca'
import { writeDate } from './clock'
import { EntryForm } from './EntryForm'
import { Identity } from './Identity'
import { describeRules, explain, type PartProps } from './labels'

const FIGURE: CSSProperties = { background: TINT, flexBasis: 'auto', minWidth: 72 }

/** The contest's terms and the player's tries, as boxes. */
function Figures({ contest: { info, period, roundSeconds }, labels }: PartProps): ReactElement {
  const { formatNumber } = useGameContext('Contest2048')
  const { rules, tries, me } = info!
  const { rows, columns, options } = createGame(rules)
  const figures: [string, string | number | null | undefined][] = [
    [labels.table, `${rows} × ${columns}`],
    [labels.time, roundSeconds && minutesAndSeconds(roundSeconds)],
    [labels.movesLeft, options.moveLimit],
    ...POWER_UPS.map((kind): [string, number | undefined] => {
      const rule = options.powerUps?.[kind]
      return [labels[kind], typeof rule === 'object' ? rule.start : rule]
    }),
    [labels.triesLeft, period === 'closed' ? null : me ? me.triesLeft : tries],
  ]
  return (
    <div data-2048="scores">
      {figures.map(([heading, value], index) => {
        if (value === null || value === undefined) return null
        const text = typeof value === 'number' ? formatNumber(value) : value
        return <Box key={index} kind="term" heading={heading} text={text} style={FIGURE} />
      })}
    </div>
  )
}

/** A `ref` for the countdown, which a player who is reading the leaderboard would miss. */
const showOnce = (element: HTMLElement | null): void =>
  element?.scrollIntoView?.({ block: 'nearest' })

/** A live contest's player, between rounds. The countdown's numbers are not spoken, but its start is. */
function Waiting({
  contest: { countdown, starting },
  labels,
  isPlaying,
}: LobbyProps): ReactElement {
  const isNear = !!countdown || starting || isPlaying
  return (
    <div
      data-2048="waiting"
      style={{ padding: 16, borderRadius: 10, background: TINT, textAlign: 'center' }}
    >
      <strong role="status" style={{ fontSize: 18 }}>
        {isNear ? labels.getReady : labels.waiting}
      </strong>
      {isNear && (
        <div
          data-2048="countdown"
          ref={showOnce}
          style={{ color: ACCENT, fontSize: 96, fontWeight: 800, lineHeight: 1.1 }}
        >
          {countdown ?? 0}
        </div>
      )}
    </div>
  )
}

const HAND_OVER_MS = 500

/**
 * Whether the lobby must stay, unseen, though its round has begun. Orca misses a move of the focus
 * if the element that had it goes at the same moment, and then keeps the arrows from the board.
 */
function useHandOver(starting: boolean): boolean {
  const [isRecent, setRecent] = useState(false)
  if (starting && !isRecent) setRecent(true)
  useEffect(() => {
    if (starting || !isRecent) return
    const timer = setTimeout(() => setRecent(false), HAND_OVER_MS)
    return () => clearTimeout(timer)
  }, [starting, isRecent])
  return useOrcaPlatform() && isRecent
}

interface LobbyProps extends PartProps {
  lang?: string
  isPlaying: boolean
}

/** Why no round can be had, if that is so. */
function obstacleOf({
  contest: { info, period, starting },
  labels,
  lang,
}: LobbyProps): string | false {
  const { me, opens, signIn, blocked, joining, liveRound } = info!
  // A live round's try is spent during its countdown.
  const hasEntered = liveRound?.phase === 'countdown' && me?.liveRound === liveRound.number
  return (
    (period === 'closed' && labels.contestClosed) ||
    (period === 'upcoming' && labels.opensAt(writeDate(opens!, lang))) ||
    (!!blocked && labels.playerBlocked) ||
    (!!signIn && labels.signIn) ||
    (!joining && !me?.joined && labels.joiningClosed) ||
    (me?.triesLeft === 0 && !starting && !hasEntered && labels.noTries)
  )
}

/** Between rounds: the rules, who is playing, and the way into the next round. */
export function Lobby(props: LobbyProps): ReactElement | null {
  const { contest, labels, lang, isPlaying } = props
  const { info, period, starting } = contest
  const { rules, me, closes, live } = info!
  const parts = { contest, labels }
  const isHandingOver = useHandOver(starting)
  const obstacle = !isPlaying && obstacleOf(props)
  const isWaiting = live && !!me?.joined && !me.needsFields

  // Joining and leaving take away the button that was pressed, so the lobby takes the focus.
  const element = useRef<HTMLDivElement>(null)
  const hasFocus = useRef(false)
  const isKnown = !!me
  useEffect(() => {
    const lobby = element.current
    if (hasFocus.current && !lobby?.matches(':focus-within')) lobby?.focus()
  }, [isWaiting, isKnown])

  if (isPlaying && !isHandingOver) return null
  const text = [
    describeRules(rules, labels),
    closes && period !== 'closed' ? labels.closesAt(writeDate(closes, lang)) : '',
  ]

  return (
    <div
      ref={element}
      data-2048={isPlaying ? 'spoken' : 'lobby'}
      tabIndex={-1}
      onFocus={() => (hasFocus.current = true)}
      onBlur={({ relatedTarget }) => relatedTarget && (hasFocus.current = false)}
      style={isPlaying ? undefined : { ...PANEL, ...STACK, padding: 16, outline: 0 }}
    >
      {!isPlaying && <Figures {...parts} />}
      {!contest.result && period !== 'closed' && <div data-2048="rules">{text.join(' ')}</div>}
      {obstacle ? (
        obstacle !== explain(contest, labels) && <strong>{obstacle}</strong>
      ) : isWaiting ? (
        <Waiting {...props} />
      ) : (
        <EntryForm {...parts} />
      )}
      {me && !isPlaying && <Identity {...parts} />}
    </div>
  )
}
