// The organiser's hold on the whole contest: its rounds, its door, its terms and its results.
import type { Overview, TermsChange } from '@2048/core/internal'
import { useRef, useState, type FormEvent, type ReactElement } from 'react'
import { minutesAndSeconds } from '../components/boxes'
import { countdownOf, periodOf, secondsUntil, writeDate } from '../contest/clock'
import type { Reply } from '../contest/server'
import {
  CHECKBOX,
  CHECKBOX_LABEL,
  INPUT,
  LABEL,
  PRIMARY,
  SECONDARY,
  WRAPPING_ROW,
} from '../contest/styles'
import { STACK } from '../inline-styles'
import { AskFirst, Card, useOutcome, type Send } from './Card'
import { useLook } from './Page'

interface ControlProps {
  overview: Overview
  send: Send
}

type TimedProps = ControlProps & { now: number }

export function LiveRounds({ overview, send, now }: TimedProps): ReactElement {
  const { labels } = useLook()
  const { message, run } = useOutcome()
  const { liveRound } = overview
  const round = liveRound?.phase === 'over' ? null : liveRound
  const countdown = countdownOf(overview, now)
  const isPlaying = !!round && !countdown && now < round.endsAt
  const canStart = !round && periodOf(overview, now) === 'open'
  const startButton = useRef<HTMLButtonElement>(null)
  const state = !round
    ? ''
    : countdown
      ? labels.getReady
      : isPlaying
        ? labels.underWay
        : labels.timeUp

  /** The button that ends a round goes with the round. */
  function end(): void {
    startButton.current!.focus()
    void run(() => send('/round/end'))
  }

  return (
    <Card
      heading={labels.roundNumber(round?.number ?? (liveRound?.number ?? 0) + 1)}
      message={message}
    >
      <div style={{ ...WRAPPING_ROW, justifyContent: 'space-between' }}>
        <span role="status">{state || `${labels.players}: ${overview.players}`}</span>
        <strong
          data-2048="clock"
          style={{ fontSize: 32, lineHeight: 1, fontVariantNumeric: 'tabular-nums' }}
        >
          {countdown ??
            minutesAndSeconds(
              round ? secondsUntil(round.endsAt, now) : Math.ceil(overview.timeLimit!),
            )}
        </strong>
      </div>
      <button
        type="button"
        data-2048="start-round"
        ref={startButton}
        aria-disabled={!canStart || undefined}
        onClick={() => canStart && run(() => send('/round/start'))}
        style={{ minHeight: 56, fontSize: 18, ...(canStart ? PRIMARY : SECONDARY) }}
      >
        {labels.startRound}
      </button>
      {isPlaying && (
        <div style={WRAPPING_ROW}>
          <AskFirst
            kind="end-round"
            label={labels.giveUp}
            confirm={labels.confirmGiveUp}
            action={end}
          />
        </div>
      )}
    </Card>
  )
}

export function Door({ overview, send, now }: TimedProps): ReactElement {
  const { labels, board } = useLook()
  const { message, run } = useOutcome()
  const period = periodOf(overview, now)
  const change = (terms: TermsChange): unknown => run(() => send('/terms', terms))
  const heading =
    period === 'upcoming'
      ? labels.opensAt(writeDate(overview.opens!, board.locale?.lang))
      : period === 'open'
        ? labels.contestOpen
        : labels.contestClosed
  return (
    <Card heading={<span role="status">{heading}</span>} message={message}>
      <label style={CHECKBOX_LABEL}>
        <input
          type="checkbox"
          data-2048="joining"
          checked={overview.joining}
          onChange={() => change({ joining: !overview.joining })}
          style={CHECKBOX}
        />
        {labels.allowJoining}
      </label>
      <div style={WRAPPING_ROW}>
        {period === 'open' ? (
          <AskFirst
            kind="close-now"
            label={labels.closeNow}
            confirm={labels.confirmClose}
            action={() => change({ closes: 'now' })}
          />
        ) : (
          <AskFirst
            kind="open-now"
            label={labels.openNow}
            action={() => change({ opens: 'now' })}
          />
        )}
      </div>
    </Card>
  )
}

/** A date as a `datetime-local` field takes it: in the device's zone, to the minute. */
function toField(date: string | null): string {
  if (!date) return ''
  const time = new Date(date)
  return new Date(+time - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16)
}

const fromField = (text: string): string | null => (text ? new Date(text).toISOString() : null)

type Term = 'opens' | 'closes' | 'tries'

/** Only what was edited is sent, so the rest keeps its seconds, and any change made meanwhile. */
export function TermsForm({ overview, send }: ControlProps): ReactElement {
  const { labels } = useLook()
  const { message, run } = useOutcome()
  const [edits, setEdits] = useState<Partial<Record<Term, string>>>({})
  const stored = {
    opens: toField(overview.opens),
    closes: toField(overview.closes),
    tries: `${overview.tries ?? ''}`,
  }

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault()
    const { opens, closes, tries } = edits
    const change: TermsChange = {
      ...(opens !== undefined && { opens: fromField(opens) }),
      ...(closes !== undefined && { closes: fromField(closes) }),
      ...(tries !== undefined && { tries: tries ? Number(tries) : null }),
    }
    if (await run(() => send('/terms', change), { done: labels.saved, invalid: labels.badTerms }))
      setEdits({})
  }

  return (
    <Card heading={labels.terms} message={message}>
      <form onSubmit={save} style={{ ...STACK, margin: 0 }}>
        {(['opens', 'closes', 'tries'] as const).map((term) => (
          <label key={term} style={LABEL}>
            {labels[term]}
            <input
              data-2048={term}
              {...(term === 'tries'
                ? { type: 'number', min: 1 }
                : { type: 'datetime-local', max: '9999-12-31T23:59' })}
              value={edits[term] ?? stored[term]}
              onChange={({ currentTarget: { value } }) => setEdits({ ...edits, [term]: value })}
              style={INPUT}
            />
          </label>
        ))}
        <div style={{ ...WRAPPING_ROW, justifyContent: 'space-between' }}>
          <span style={{ flex: '1 1 120px', fontSize: 13 }}>{labels.noLimit}</span>
          <button
            data-2048="save-terms"
            style={{ ...SECONDARY, minWidth: 88, ...(Object.keys(edits).length && PRIMARY) }}
          >
            {labels.saveName}
          </button>
        </div>
      </form>
    </Card>
  )
}

export function Results({
  send,
  download,
}: {
  send: Send
  download(): Promise<Reply<unknown>>
}): ReactElement {
  const { labels } = useLook()
  const { message, run } = useOutcome()
  return (
    <Card heading={labels.results} message={message}>
      <div style={WRAPPING_ROW}>
        <button type="button" data-2048="download" onClick={() => run(download)} style={SECONDARY}>
          {labels.download}
        </button>
        <AskFirst
          kind="clear-scores"
          label={labels.clearScores}
          confirm={labels.confirmClear}
          action={() => run(() => send('/clear'), { done: labels.scoresCleared })}
        />
      </div>
    </Card>
  )
}
