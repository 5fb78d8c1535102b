import { MAX_NAME_LENGTH, type Entrant, type EntrantPage, type Overview } from '@2048/core/internal'
import { useCallback, useState, type CSSProperties, type ReactElement, type RefObject } from 'react'
import type { Reply, Server } from '../contest/server'
import { CELL, INPUT, TABLE, TEXT_CELL } from '../contest/styles'
import { ACCENT, TINT } from '../inline-styles'
import { Card, type Send } from './Card'
import { useLook } from './Page'
import { Player } from './Player'
import { useAnswer } from './use-answer'

const POLL_MS = 2000

const NAME_BUTTON: CSSProperties = {
  justifyContent: 'start',
  width: '100%',
  padding: 0,
  background: 'none',
  color: ACCENT,
  textAlign: 'start',
  textDecoration: 'underline',
  overflowWrap: 'anywhere',
}

async function askForPlayers(
  server: Server,
  search: string,
  pages: number,
  after = '',
): Promise<Reply<EntrantPage>> {
  const query = new URLSearchParams({ ...(search && { search }), ...(after && { after }) })
  const reply = await server.ask<EntrantPage>(`/organiser/players?${query}`)
  if (!reply.value?.next || pages === 1) return reply
  const rest = await askForPlayers(server, search, pages - 1, reply.value.next)
  if (!rest.value) return rest
  // A player may have fallen from one page to the next between the two requests.
  const all = [...reply.value.players, ...rest.value.players]
  const players = [...new Map(all.map((player) => [player.key, player])).values()]
  return { value: { ...rest.value, players } }
}

export interface PlayersProps {
  server: Server
  overview: Overview
  send: Send
  root: RefObject<Element | null>
}

/** The list of players, or in its place the one who was chosen, who thus holds still while ranks change. */
export function Players({ server, overview, send, root }: PlayersProps): ReactElement {
  const { labels, formatNumber } = useLook()
  const [query, setQuery] = useState({ search: '', pages: 1 })
  const [chosen, setChosen] = useState<Entrant>()
  const [hasReturned, setReturned] = useState(false)
  const ask = useCallback(
    () => askForPlayers(server, query.search.trim(), query.pages),
    [server, query],
  )
  const { value: list, refresh } = useAnswer(ask, POLL_MS, root)

  if (chosen) {
    return (
      <Player
        {...{ server, overview, send, root }}
        listed={chosen}
        onClose={() => {
          setChosen(undefined)
          setReturned(true)
          refresh()
        }}
      />
    )
  }

  const headings = [labels.rank, labels.playerName, labels.triesUsed, labels.score]
  return (
    <Card
      heading={`${labels.players} (${formatNumber(overview.players)})`}
      takesFocus={hasReturned}
    >
      <input
        type="search"
        data-2048="search"
        aria-label={labels.findPlayer}
        placeholder={labels.findPlayer}
        maxLength={MAX_NAME_LENGTH}
        value={query.search}
        onChange={({ currentTarget }) => setQuery({ search: currentTarget.value, pages: 1 })}
        style={INPUT}
      />
      {list?.players.length ? (
        <table style={TABLE}>
          <thead style={{ fontSize: 12, fontWeight: 600, verticalAlign: 'bottom' }}>
            <tr>
              {headings.map((heading, index) => (
                <th key={index} scope="col" style={index === 1 ? TEXT_CELL : CELL}>
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {list.players.map((player) => (
              <tr key={player.key} data-2048="entrant" style={{ borderTop: `1px solid ${TINT}` }}>
                <td style={{ ...CELL, width: '1%' }}>
                  {player.rank ? formatNumber(player.rank) : '–'}
                </td>
                <th scope="row" style={{ ...TEXT_CELL, paddingBlock: 0 }}>
                  <button
                    type="button"
                    data-2048="open-player"
                    onClick={() => setChosen(player)}
                    style={NAME_BUTTON}
                  >
                    <bdi>{player.name || labels.isBlocked}</bdi>
                  </button>
                </th>
                <td style={CELL}>{formatNumber(player.triesUsed)}</td>
                <td style={{ ...CELL, fontWeight: 700 }}>
                  {player.blocked
                    ? labels.isBlocked
                    : player.score === null
                      ? '–'
                      : formatNumber(player.score)}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <div>{list ? labels.noPlayers : labels.loading}</div>
      )}
      {list?.next && (
        <button
          type="button"
          data-2048="show-more"
          onClick={() => setQuery({ ...query, pages: query.pages + 1 })}
          style={{ background: TINT }}
        >
          {labels.showMore}
        </button>
      )}
    </Card>
  )
}
