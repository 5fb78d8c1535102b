import type { Entrant, EntrantChange, EntrantRounds, Overview } from '@2048/core/internal'
import {
  useCallback,
  useEffect,
  useState,
  type FormEvent,
  type ReactElement,
  type RefObject,
} from 'react'
import { minutesAndSeconds } from '../components/boxes'
import type { Server } from '../contest/server'
import { CAPTION, INPUT, LABEL, PRIMARY, SECONDARY, WRAPPING_ROW } from '../contest/styles'
import { STACK, TINT } from '../inline-styles'
import { Replay } from '../replay'
import { AskFirst, Card, useOutcome, type Send } from './Card'
import { useLook } from './Page'
import { useAnswer } from './use-answer'

const POLL_MS = 3000
const SECTION = { paddingTop: 12, borderTop: `1px solid ${TINT}` }

interface PlayerProps {
  server: Server
  overview: Overview
  send: Send
  root: RefObject<Element | null>
  /** The player as the list had them, who is shown until the server has answered. */
  listed: Entrant
  onClose(): void
}

/** The player's standing, their answers to the contest's fields, and their reward. */
function Facts({ overview, player }: { overview: Overview; player: Entrant }): ReactElement {
  const { labels, formatNumber } = useLook()
  const facts: [string, string | number | boolean | null | undefined][] = [
    [labels.rank, player.blocked ? labels.isBlocked : player.rank],
    [labels.best, player.score],
    [labels.triesUsed, player.triesUsed],
    ...Object.entries(overview.fields).map(
      ([name, { label }]): [string, string | boolean | undefined] => [label, player.fields[name]],
    ),
  ]
  if (overview.hasReward) facts.push([labels.rewardGiven, player.reward])

  function write(value: (typeof facts)[number][1]): string {
    if (typeof value === 'boolean') return value ? labels.ticked : labels.unticked
    return typeof value === 'number' ? formatNumber(value) : value || '–'
  }

  return (
    <dl
      style={{
        ...WRAPPING_ROW,
        alignItems: 'start',
        gap: '8px 28px',
        margin: 0,
        overflowWrap: 'anywhere',
      }}
    >
      {facts.map(([heading, value], index) => (
        <div key={index}>
          <dt style={CAPTION}>{heading}</dt>
          <dd style={{ margin: 0, fontSize: 17, fontWeight: 700 }}>
            <bdi>{write(value)}</bdi>
          </dd>
        </div>
      ))}
    </dl>
  )
}

function Rounds({ rounds }: Pick<EntrantRounds, 'rounds'>): ReactElement {
  const { labels, formatNumber, board } = useLook()
  const [watched, setWatched] = useState<number>()
  return (
    <>
      {rounds.map(({ number, liveRound, score, moves, seconds, best, code }) => (
        <div key={number} data-2048="round" style={{ ...STACK, ...SECTION }}>
          <div style={{ ...WRAPPING_ROW, flexWrap: 'nowrap' }}>
            <div style={{ flex: 1 }}>
              <strong>
                {labels.roundNumber(liveRound ?? number)}
                {best && ` · ${labels.best}`}
              </strong>
              <div style={{ fontSize: 14 }}>
                {labels.score} {formatNumber(score)} · {labels.moveCount} {formatNumber(moves)} ·{' '}
                {labels.time} {minutesAndSeconds(Math.round(seconds))}
              </div>
            </div>
            {code ? (
              <button
                type="button"
                data-2048="watch"
                aria-label={`${labels.watch}: ${labels.roundNumber(liveRound ?? number)}`}
                aria-expanded={watched === number}
                onClick={() => setWatched(watched === number ? undefined : number)}
                style={{ ...SECONDARY, ...(watched === number && PRIMARY) }}
              >
                {labels.watch}
              </button>
            ) : (
              labels.underWay
            )}
          </div>
          {watched === number && (
            <Replay
              code={code}
              {...board}
              style={{ justifySelf: 'center', width: '100%', maxWidth: 420 }}
            />
          )}
        </div>
      ))}
    </>
  )
}

/** One player, and all that the organiser can do about them. */
export function Player(props: PlayerProps): ReactElement {
  const { server, overview, send, root, listed, onClose } = props
  const { labels } = useLook()
  const { message, run } = useOutcome()
  const path = `/players/${listed.key}`
  const ask = useCallback(() => server.ask<EntrantRounds>(`/organiser${path}`), [server, path])
  const { value, refusal, refresh } = useAnswer(ask, POLL_MS, root)
  const { player, rounds } = value ?? { player: listed, rounds: [] }
  const [typedName, setTypedName] = useState<string>()
  const name = typedName ?? player.name

  const isRemoved = refusal?.code === 'not-found'
  useEffect(() => (isRemoved ? onClose() : undefined), [isRemoved, onClose])

  async function change(changes: EntrantChange): Promise<void> {
    await run(() => send(path, changes), { done: labels.saved })
    refresh()
  }

  function rename(event: FormEvent): void {
    event.preventDefault()
    void change({ name })
  }

  async function remove(): Promise<void> {
    if (await run(() => send(`${path}/remove`))) onClose()
    else refresh()
  }

  return (
    <div data-2048="player" style={STACK}>
      <button
        type="button"
        data-2048="all-players"
        onClick={onClose}
        style={{ justifySelf: 'start' }}
      >
        {labels.allPlayers}
      </button>
      <Card heading={<bdi>{player.name || labels.isBlocked}</bdi>} message={message} takesFocus>
        <Facts {...{ overview, player }} />
        <Rounds rounds={rounds} />
        <form
          onSubmit={rename}
          style={{ ...WRAPPING_ROW, ...SECTION, alignItems: 'end', margin: 0 }}
        >
          <label style={{ ...LABEL, flex: '1 1 160px' }}>
            {labels.playerName}
            <input
              data-2048="player-name"
              required
              dir="auto"
              autoComplete="off"
              value={name}
              onChange={({ currentTarget }) => setTypedName(currentTarget.value)}
              style={INPUT}
            />
          </label>
          <button data-2048="save-name" style={SECONDARY}>
            {labels.changeName}
          </button>
        </form>
        <div style={{ ...WRAPPING_ROW, ...SECTION }}>
          <AskFirst
            kind="block"
            label={player.blocked ? labels.unblock : labels.block}
            confirm={player.blocked ? undefined : labels.confirmBlock}
            action={() => change({ blocked: !player.blocked })}
          />
          <AskFirst
            kind="remove-player"
            label={labels.removePlayer}
            confirm={labels.confirmRemove}
            action={remove}
          />
        </div>
        <div style={{ fontSize: 13 }}>{labels.blockEffect}</div>
      </Card>
    </div>
  )
}
