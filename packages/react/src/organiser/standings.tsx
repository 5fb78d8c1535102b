// The players on the big screen: who has joined, their places, the leaders' boards and the winners.
import type { GameOptions } from '@2048/core'
import type { Screen, Standing } from '@2048/core/internal'
import { motion } from 'framer-motion'
import type { CSSProperties, ReactElement } from 'react'
import { SmallBoard } from '../contest/SmallBoard'
import { ELLIPSIS, PRIMARY } from '../contest/styles'
import { SURFACE } from '../inline-styles'
import { useLook } from './Page'

const ROWS = 10
const NAMES = 40

const LIST: CSSProperties = { display: 'flex', margin: 0, padding: 0, listStyle: 'none' }
const INK = '#1d2236'
const MEDALS = ['#ffcb2e', '#cfd5e4', '#e9a56f']
const APPEAR = { initial: { opacity: 0, scale: 0.8 }, animate: { opacity: 1, scale: 1 } }

export function Joined({ joined, players }: Pick<Screen, 'joined' | 'players'>): ReactElement {
  const { labels, formatNumber } = useLook()
  const shown = joined.slice(0, NAMES)
  const chip = {
    ...ELLIPSIS,
    maxWidth: '11em',
    padding: '0.3em 0.8em',
    borderRadius: '1em',
    fontWeight: 700,
  }
  // A few names are large, and a crowd still fits.
  const fontSize = shown.length > 20 ? '0.85em' : shown.length > 10 ? '1.1em' : '1.5em'
  return (
    <ul
      role="list"
      aria-label={labels.players}
      style={{ ...LIST, flexWrap: 'wrap', gap: '0.4em', fontSize }}
    >
      {shown.map(({ key, name }) => (
        <motion.li
          key={key}
          data-2048="joined"
          dir="auto"
          layout="position"
          {...APPEAR}
          style={{ ...chip, background: SURFACE }}
        >
          {name}
        </motion.li>
      ))}
      {players > shown.length && <li style={chip}>+{formatNumber(players - shown.length)}</li>}
    </ul>
  )
}

function Place({ rank }: { rank: number }): ReactElement {
  const medal = MEDALS[rank - 1]
  return (
    <span
      style={{
        flex: 'none',
        width: '1.5em',
        borderRadius: '50%',
        lineHeight: '1.5em',
        textAlign: 'center',
        ...(medal && { background: medal, color: INK }),
      }}
    >
      {rank}
    </span>
  )
}

/** Each row slides to its new place. */
export function Standings({ rows }: { rows: Standing[] }): ReactElement {
  const { labels, formatNumber } = useLook()
  return (
    <ol
      role="list"
      aria-label={labels.leaderboard}
      style={{
        ...LIST,
        flexDirection: 'column',
        gap: '0.22em',
        fontSize: '1.3em',
        fontWeight: 700,
      }}
    >
      {rows.slice(0, ROWS).map(({ key, rank, name, score }) => (
        <motion.li
          key={key}
          data-2048="standing"
          layout="position"
          {...APPEAR}
          transition={{ type: 'spring', duration: 0.45, bounce: 0.15 }}
          style={{
            display: 'flex',
            alignItems: 'center',
            gap: '0.6em',
            padding: '0.16em 0.4em',
            paddingInlineEnd: '0.7em',
            borderRadius: '0.45em',
            ...(rank === 1 ? PRIMARY : { background: SURFACE }),
          }}
        >
          <Place rank={rank} /> <bdi style={ELLIPSIS}>{name}</bdi>{' '}
          <span style={{ marginInlineStart: 'auto', fontWeight: 800 }}>{formatNumber(score)}</span>
        </motion.li>
      ))}
    </ol>
  )
}

export function Leaders({ rows, rules }: { rows: Standing[]; rules: GameOptions }): ReactElement {
  const { faces } = useLook()
  const leaders = rows.filter(({ grid }) => grid)
  const size = leaders.length > 2 ? '8.4em' : '11.4em'
  return (
    <div
      aria-hidden
      style={{
        ...LIST,
        flexWrap: 'wrap',
        justifyContent: 'center',
        gap: '0.5em 1.2em',
        maxWidth: '24em',
        margin: '0 auto',
      }}
    >
      {leaders.map(({ key, rank, name, grid }) => (
        <motion.div key={key} layout="position" {...APPEAR} style={{ width: size }}>
          <div
            style={{
              display: 'flex',
              alignItems: 'center',
              gap: '0.4em',
              marginBottom: '0.2em',
              fontSize: '0.9em',
              fontWeight: 700,
            }}
          >
            <Place rank={rank} />
            <bdi style={ELLIPSIS}>{name}</bdi>
          </div>
          <SmallBoard grid={grid!} {...{ rules, faces, size }} />
        </motion.div>
      ))}
    </div>
  )
}

/** The first three, with the winner in the middle. */
export function Podium({ rows }: { rows: Standing[] }): ReactElement {
  const { labels, formatNumber } = useLook()
  return (
    <ol
      role="list"
      aria-label={labels.winners}
      style={{ ...LIST, alignItems: 'end', justifyContent: 'center', gap: '0.5em' }}
    >
      {rows.slice(0, MEDALS.length).map(({ key, rank, name, score }, index) => (
        <motion.li
          key={key}
          data-2048="winner"
          initial={{ opacity: 0, y: '1em' }}
          animate={{ opacity: 1, y: 0 }}
          transition={{ delay: (MEDALS.length - 1 - index) * 0.25 }}
          style={{
            order: index === 1 ? -1 : 0,
            flex: `0 1 ${index ? 9 : 11}em`,
            minWidth: 0,
            textAlign: 'center',
          }}
        >
          <div
            dir="auto"
            style={{
              display: '-webkit-box',
              WebkitBoxOrient: 'vertical',
              WebkitLineClamp: 3,
              overflow: 'hidden',
              fontSize: index ? '1.1em' : '1.35em',
              fontWeight: 800,
              lineHeight: 1.2,
              overflowWrap: 'anywhere',
            }}
          >
            {name}
          </div>{' '}
          <div style={{ marginBottom: '0.3em', fontSize: '1.2em' }}>{formatNumber(score)}</div>
          <div
            aria-hidden
            style={{
              height: `${3.6 - index * 0.9}em`,
              borderRadius: '0.2em 0.2em 0 0',
              background: MEDALS[index],
              color: INK,
              fontSize: '3em',
              fontWeight: 800,
            }}
          >
            {rank}
          </div>
        </motion.li>
      ))}
    </ol>
  )
}
