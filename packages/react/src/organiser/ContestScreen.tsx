import type { Screen } from '@2048/core/internal'
import { MotionConfig } from 'framer-motion'
import {
  forwardRef,
  useCallback,
  useImperativeHandle,
  useMemo,
  useRef,
  type CSSProperties,
  type ReactElement,
} from 'react'
import { minutesAndSeconds } from '../components/boxes'
import { countdownOf, periodOf, secondsLeftOf, writeDate } from '../contest/clock'
import { describeRules } from '../contest/labels'
import { checkUrl, createServer, type Server } from '../contest/server'
import { ACCENT, SURFACE } from '../inline-styles'
import { Invitation } from './Invitation'
import { Page, useLook, type PageProps } from './Page'
import { Joined, Leaders, Podium, Standings } from './standings'
import { Trouble } from './Trouble'
import { useAnswer } from './use-answer'
import { useNow } from './use-now'

/** The props of `ContestScreen`. Children show at its foot. */
export interface ContestScreenProps extends PageProps {
  /** The players' page, for the QR code. It may be relative. Default the folder that this page is in. */
  address?: string
}

/** With a player's second and the server's quarter, the screen is under two seconds behind. */
const POLL_MS = 500
const LAST_SECONDS = 10

const URGENT: CSSProperties = {
  background: 'var(--g2048-urgent, light-dark(var(--_urgent)))',
  color: 'var(--g2048-urgent-text, light-dark(var(--_on-accent)))',
}

/** Every length below is in `em`, so the whole screen grows with its width and fits its height. The tallest scene is 35em. */
const SCALE: CSSProperties = {
  display: 'grid',
  gridTemplate: 'auto 1fr / 100%',
  gap: '0.8em',
  padding: '1em 1.4em',
  fontSize: 'max(14px, min(1.75cqw, 2.8svh))',
  fontVariantNumeric: 'tabular-nums',
}
/** Nobody scrolls a projector, so a notice must not push the rows down. */
const OVER_HEADER: CSSProperties = {
  position: 'absolute',
  top: 0,
  left: '50%',
  padding: '0.3em 1em',
  translate: '-50%',
  ...URGENT,
  fontSize: SCALE.fontSize,
}
const COLUMNS: CSSProperties = { display: 'flex', flexWrap: 'wrap', gap: '1.2em 2.4em' }
const COLUMN: CSSProperties = {
  display: 'flex',
  flex: '1 1 22em',
  flexDirection: 'column',
  gap: '0.8em',
  minWidth: 0,
}
const HEADING: CSSProperties = {
  margin: 0,
  color: 'inherit',
  font: 'inherit',
  fontWeight: 800,
  lineHeight: 1.15,
}

type Scene = 'gathering' | 'countdown' | 'playing' | 'winners'

function sceneOf(screen: Screen, now: number): Scene {
  const { liveRound, overall } = screen
  if (countdownOf(screen, now)) return 'countdown'
  if (liveRound && liveRound.phase !== 'over') return 'playing'
  if (!overall.length) return 'gathering'
  return liveRound || periodOf(screen, now) === 'closed' ? 'winners' : 'playing'
}

interface SceneProps {
  screen: Screen
  now: number
}

/** How the contest stands. It is the only thing that the screen speaks. */
function useStatus({ screen, now }: SceneProps): string {
  const { labels, board } = useLook()
  const { live, liveRound, opens, closes } = screen
  const period = periodOf(screen, now)
  if (period === 'closed') return labels.contestClosed
  if (period === 'upcoming') return labels.opensAt(writeDate(opens!, board.locale?.lang))
  if (!live) return closes ? labels.closesAt(writeDate(closes, board.locale?.lang)) : ''
  if (!liveRound) return labels.waiting
  const round = labels.roundNumber(liveRound.number)
  if (countdownOf(screen, now)) return `${round} · ${labels.getReady}`
  return now < liveRound.endsAt ? round : `${round} · ${labels.timeUp}`
}

function Figure({
  kind,
  heading,
  text,
  isUrgent,
}: Record<'kind' | 'heading' | 'text', string> & { isUrgent?: boolean }): ReactElement {
  return (
    <div
      style={{
        minWidth: '4em',
        padding: '0.3em 0.9em',
        borderRadius: '0.6em',
        textAlign: 'center',
        ...(isUrgent ? URGENT : { background: SURFACE }),
      }}
    >
      <div style={{ fontSize: '0.8em', fontWeight: 600 }}>{heading}</div>
      <div data-2048={kind} style={{ fontSize: '2.4em', fontWeight: 800, lineHeight: 1 }}>
        {text}
      </div>
    </div>
  )
}

function Header({ screen, now, title }: SceneProps & { title?: string }): ReactElement {
  const { labels, formatNumber } = useLook()
  const { live, liveRound, closes } = screen
  const isOn = live ? sceneOf(screen, now) === 'playing' : periodOf(screen, now) === 'open'
  const endsAt = liveRound?.endsAt ?? (closes ? Date.parse(closes) : null)
  // Outside live rounds the time limit is each player's own, and only the close is everyone's.
  const seconds = isOn
    ? secondsLeftOf(live ? screen : { ...screen, timeLimit: null }, endsAt, now)
    : null
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '0.6em' }}>
      <div style={{ flex: '1 1 12em', minWidth: 0 }}>
        <h1 style={{ ...HEADING, fontSize: '2.2em', overflowWrap: 'anywhere' }}>
          {title ?? screen.title ?? '2048'}
        </h1>
        <div role="status" style={{ fontSize: '1.2em' }}>
          {useStatus({ screen, now })}
        </div>
      </div>
      <Figure kind="players" heading={labels.players} text={formatNumber(screen.players)} />
      {seconds !== null && (
        <Figure
          kind="clock"
          heading={labels.time}
          text={minutesAndSeconds(seconds)}
          isUrgent={seconds <= LAST_SECONDS}
        />
      )}
    </div>
  )
}

function Body({ screen, now, address }: SceneProps & { address: string }): ReactElement {
  const { labels } = useLook()
  const { standings, overall, rules, joining, liveRound } = screen
  const scene = sceneOf(screen, now)
  const isClosed = periodOf(screen, now) === 'closed'
  const isInviting = joining && !isClosed

  if (scene === 'countdown') {
    return (
      <div
        data-2048="countdown"
        style={{
          color: ACCENT,
          fontSize: '22em',
          fontWeight: 800,
          lineHeight: 1.15,
          textAlign: 'center',
        }}
      >
        {countdownOf(screen, now)}
      </div>
    )
  }
  if (scene === 'gathering') {
    return (
      <div style={COLUMNS}>
        {isInviting && (
          <div style={{ ...COLUMN, flexGrow: 0, margin: '0 auto' }}>
            <Invitation address={address} isLarge />
          </div>
        )}
        <div style={COLUMN}>
          <div data-2048="rules" style={{ fontSize: '1.1em' }}>
            {describeRules(rules, labels)}
          </div>
          <Joined {...screen} />
        </div>
      </div>
    )
  }
  const hasWinners = scene === 'winners'
  // The podium is the last round's, unless the contest has closed or nobody played that round.
  const wonRound = !isClosed && standings.length ? liveRound : null
  return (
    <div style={COLUMNS}>
      <div style={COLUMN}>
        {hasWinners && screen.live && (
          <h2 style={{ ...HEADING, marginBottom: '-0.4em' }}>{labels.leaderboard}</h2>
        )}
        <Standings rows={hasWinners ? overall : standings} />
      </div>
      <div style={{ ...COLUMN, justifyContent: 'space-between' }}>
        {hasWinners ? (
          <div>
            <h2
              style={{ ...HEADING, marginBottom: '0.5em', fontSize: '1.8em', textAlign: 'center' }}
            >
              {labels.winners}
              {wonRound && ` · ${labels.roundNumber(wonRound.number)}`}
            </h2>
            <Podium rows={wonRound ? standings : overall} />
          </div>
        ) : (
          <Leaders rows={standings} rules={rules} />
        )}
        {isInviting && (
          <div style={{ margin: '0 auto' }}>
            <Invitation address={address} />
          </div>
        )}
      </div>
    </div>
  )
}

interface ShowProps extends Pick<ContestScreenProps, 'title' | 'address'> {
  server: Server
  screen: Screen
}

function Show({ server, screen, title, address = '.' }: ShowProps): ReactElement {
  const now = useNow(server, screen)
  return (
    <MotionConfig reducedMotion="user">
      <div data-2048="screen" data-scene={sceneOf(screen, now)} style={SCALE}>
        <Header {...{ screen, now, title }} />
        <Body {...{ screen, now }} address={new URL(address, location.href).href} />
      </div>
    </MotionConfig>
  )
}

/** A contest on a wall: how to join, who has, the countdown, the standings, the leaders' boards and the winners. */
export const ContestScreen = /* @__PURE__ */ forwardRef<HTMLDivElement, ContestScreenProps>(
  function ContestScreen({ url, title, address, children, ...props }, ref) {
    checkUrl(url)
    const root = useRef<HTMLDivElement>(null)
    useImperativeHandle(ref, () => root.current!, [])
    const server = useMemo(() => createServer(url, () => ({})), [url])
    const ask = useCallback(() => server.ask<Screen>('/screen'), [server])
    const answer = useAnswer(ask, POLL_MS, root)
    const screen = answer.value
    return (
      <Page {...props} root={root} rules={screen?.rules}>
        <Trouble reply={answer} place={screen ? OVER_HEADER : {}} />
        {screen && <Show {...{ server, screen, title, address }} />}
        {children}
      </Page>
    )
  },
)
