import { createGame } from '@2048/core'
import { POWER_UPS } from '@2048/core/internal'
import {
  useEffect,
  useMemo,
  useState,
  type CSSProperties,
  type FormEvent,
  type ReactElement,
} from 'react'
import { useGameContext } from '../page/context'
import { Box, minutesAndSeconds } from '../components/boxes'
import { ACCENT, ON_ACCENT, PANEL, STACK, TINT } from '../inline-styles'
import { unusualRules } from '../speech/instructions'
import { useOrcaPlatform } from '../speech/orca'
import type { ContestStrings } from './labels'
import type { ContestApi } from './types'

/** What the parts of a contest's page take. */
export interface PartProps {
  contest: ContestApi
  labels: ContestStrings
}

const FIGURE: CSSProperties = { background: TINT, flexBasis: 'auto', minWidth: 72 }

const FIELD: CSSProperties = {
  width: '100%',
  minHeight: 44,
  padding: '0 12px',
  border: '1px solid #868ca3',
  borderRadius: 8,
  background: 'light-dark(#fff, #0004)',
  color: 'inherit',
  // A phone zooms in on a field with smaller text.
  font: 'inherit',
  fontSize: 16,
  fontWeight: 400,
}

/** The contest's terms and the player's standing, as boxes. */
function Figures({ contest, labels }: PartProps): ReactElement {
  const { formatNumber } = useGameContext('Contest2048')
  const { rules, timeLimit, tries, me } = contest.info!
  const { rows, columns, options } = useMemo(() => createGame(rules), [rules])
  const figures: [string, string | number | null | undefined][] = [
    [labels.table, `${rows} × ${columns}`],
    [labels.time, timeLimit && minutesAndSeconds(Math.ceil(timeLimit))],
    [labels.movesLeft, options.moveLimit],
    ...POWER_UPS.map((kind): [string, number | undefined] => {
      const rule = options.powerUps?.[kind]
      return [labels[kind], typeof rule === 'object' ? rule.start : rule]
    }),
    [labels.triesLeft, me ? me.triesLeft : tries],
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

const HAND_OVER_MS = 500

/**
 * Whether the form must stay, unseen, though its round has begun. Orca misses a move of the focus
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

/** Between rounds: the rules, and the one button that spends a try. */
export function Lobby({ contest, labels, lang, isPlaying }: LobbyProps): ReactElement | null {
  const { info, period, starting, problem } = contest
  const { rules, me, signIn, opens, closes } = info!
  const [name, setName] = useState('')
  const isHandingOver = useHandOver(starting)
  if (isPlaying && !isHandingOver) return null

  const when = (date: string): string =>
    new Date(date).toLocaleString(lang, { dateStyle: 'medium', timeStyle: 'short' })

  const obstacle =
    (period === 'closed' && labels.contestClosed) ||
    (period === 'upcoming' && labels.opensAt(when(opens!))) ||
    (signIn && labels.signIn) ||
    (me?.triesLeft === 0 && !isPlaying && labels.noTries)
  const asksName = !me || (isPlaying && !!name)

  function start(event: FormEvent): void {
    event.preventDefault()
    contest.start(me ? undefined : name)
  }

  return (
    <form
      data-2048={isPlaying ? 'spoken' : 'lobby'}
      onSubmit={start}
      style={isPlaying ? undefined : { ...PANEL, ...STACK, padding: 16 }}
    >
      {!isPlaying && <Figures contest={contest} labels={labels} />}
      <div>
        {[
          ...unusualRules(rules, labels),
          labels.contestRules,
          closes && period !== 'closed' ? labels.closesAt(when(closes)) : '',
        ].join(' ')}
      </div>
      {obstacle && <strong>{obstacle}</strong>}
      {!obstacle && asksName && (
        <label style={{ display: 'grid', gap: 4, fontWeight: 600 }}>
          {labels.playerName}
          <input
            data-2048="player-name"
            required
            dir="auto"
            autoComplete="nickname"
            aria-invalid={problem?.code === 'invalid-name' || undefined}
            value={name}
            onChange={({ currentTarget }) => setName(currentTarget.value)}
            style={FIELD}
          />
        </label>
      )}
      {!obstacle && (
        <button
          data-2048="start"
          aria-busy={starting}
          style={{ background: ACCENT, color: ON_ACCENT }}
        >
          {starting ? labels.loading : contest.result ? labels.tryAgain : labels.start}
        </button>
      )}
    </form>
  )
}
