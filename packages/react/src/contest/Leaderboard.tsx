import {
  forwardRef,
  type ComponentPropsWithoutRef,
  type CSSProperties,
  type ReactElement,
} from 'react'
import { ACCENT, ON_ACCENT, PANEL, STACK, TINT } from '../inline-styles'
import { resolveLabels } from '../labels'
import { facesByValue } from '../tile-sets/tile-set'
import type { Game2048Props } from '../types'
import { contestLabels, type ContestStrings } from './labels'
import { checkUrl } from './use-contest'
import { useScores, type Row } from './use-scores'

/** The props that decide how a leaderboard names things. */
type Wording = Pick<Game2048Props, 'locale' | 'labels' | 'tileSet'>

/** Any other prop goes to the root `<div>`. */
export interface LeaderboardProps
  extends Wording, Pick<Game2048Props, 'theme'>, ComponentPropsWithoutRef<'div'> {
  /** Where the contest's handler is mounted, such as `/api/2048`. */
  url: string
}

const CELL: CSSProperties = {
  padding: '6px 8px',
  border: 0,
  textAlign: 'end',
  fontWeight: 'inherit',
}
const NAME: CSSProperties = { ...CELL, width: '45%', textAlign: 'start', overflowWrap: 'anywhere' }
const OWN: CSSProperties = { background: ACCENT, color: ON_ACCENT, fontWeight: 700 }

interface LineProps {
  row: Row
  isOwn: boolean
  labels: ContestStrings
  formatNumber: (value: number) => string
}

function Line({ row, isOwn, labels, formatNumber }: LineProps): ReactElement {
  return (
    <tr
      data-2048="standing"
      aria-current={isOwn || undefined}
      style={isOwn ? OWN : { borderTop: `1px solid ${TINT}` }}
    >
      <td style={CELL}>{formatNumber(row.rank)}</td>
      <th scope="row" style={NAME}>
        <bdi>{row.name}</bdi>
        {isOwn && ` (${labels.you})`}
      </th>
      <td style={CELL}>{!!row.topTile && labels.tile(row.topTile)}</td>
      <td style={{ ...CELL, fontWeight: 700, whiteSpace: 'nowrap' }}>{formatNumber(row.score)}</td>
    </tr>
  )
}

interface RankingProps extends Wording {
  url: string
  /** The list is read again when this changes. */
  after?: unknown
}

/** The leaderboard inside a root. It renders nothing until the server has answered or failed to. */
export function Ranking({
  url,
  after,
  locale,
  labels: own,
  tileSet = [],
}: RankingProps): ReactElement | null {
  const { scores, failed, showMore } = useScores(url, after)
  const labels = contestLabels(
    resolveLabels(locale, own, facesByValue(tileSet, scores?.info.rules ?? {})),
  )
  if (!scores) return failed ? <div style={PANEL}>{labels.offline}</div> : null

  const { rows, hasMore, info } = scores
  const { name, rank, best } = info.me ?? {}
  const isOwn = (row: Row): boolean => row.rank === rank && row.name === name
  const beyond = rank && rank > rows.length ? [{ rank, name: name!, score: best! }] : []
  const formatNumber = locale?.formatNumber ?? String
  const headings = [labels.rank, labels.playerName, labels.highestTile, labels.score]

  return (
    <div data-2048="leaderboard" style={{ ...PANEL, ...STACK, gap: 8, padding: 8 }}>
      <table
        style={{
          width: '100%',
          margin: 0,
          borderCollapse: 'collapse',
          font: 'inherit',
          fontVariantNumeric: 'tabular-nums',
        }}
      >
        <caption
          style={{
            padding: 8,
            captionSide: 'top',
            color: 'inherit',
            textAlign: 'start',
            fontSize: 17,
            fontWeight: 700,
          }}
        >
          {labels.leaderboard}
        </caption>
        <thead
          hidden={!rows.length}
          style={{ fontSize: 12, fontWeight: 600, verticalAlign: 'bottom' }}
        >
          <tr>
            {headings.map((heading, index) => (
              <th key={index} scope="col" style={index === 1 ? NAME : CELL}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...rows, ...beyond].map((row, index) => (
            <Line key={index} isOwn={isOwn(row)} {...{ row, labels, formatNumber }} />
          ))}
        </tbody>
      </table>
      {!rows.length && <div style={{ padding: '0 8px 8px' }}>{labels.noScores}</div>}
      {hasMore && (
        <button type="button" data-2048="show-more" onClick={showMore} style={{ background: TINT }}>
          {labels.showMore}
        </button>
      )}
    </div>
  )
}

/** A contest's scores by themselves, with the player's own row marked. It keeps itself up to date. */
export const Leaderboard = /* @__PURE__ */ forwardRef<HTMLDivElement, LeaderboardProps>(
  function Leaderboard({ url, locale, labels, tileSet, theme = 'auto', children, ...props }, ref) {
    checkUrl(url)
    return (
      <div
        lang={locale?.lang}
        dir={locale?.dir}
        {...props}
        ref={ref}
        data-2048="root"
        data-theme={theme === 'auto' ? undefined : theme}
      >
        <Ranking key={url} {...{ url, locale, labels, tileSet }} />
        {children}
      </div>
    )
  },
)
