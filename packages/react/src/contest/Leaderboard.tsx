import type { GameOptions } from '@2048/core'
import type { ScorePage } from '@2048/core/internal'
import {
  forwardRef,
  memo,
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  useReducer,
  type ComponentPropsWithoutRef,
  type CSSProperties,
  type ReactElement,
  type RefObject,
} from 'react'
import { PANEL, STACK, TINT } from '../inline-styles'
import { resolveLabels } from '../labels'
import { facesByValue } from '../tile-sets/tile-set'
import type { Game2048Props } from '../types'
import { contestLabels, type ContestStrings } from './labels'
import { checkUrl, createServer } from './server'
import { createStandings, FIRST_ROWS, type Word } from './standings'
import { guestHeaders } from './stored'
import { CELL, LIST_ORDER, PRIMARY, TABLE, TEXT_CELL } from './styles'
import { windowOf } from './use-contest'

/** The props that decide how a leaderboard names things. */
type Wording = Pick<Game2048Props, 'locale' | 'labels' | 'tileSet'>

/** Any other prop goes to the root `<div>`. */
export interface LeaderboardProps
  extends Wording, Pick<Game2048Props, 'theme'>, ComponentPropsWithoutRef<'div'> {
  /** Where the contest's handler is mounted, such as `/api/2048`. */
  url: string
}

const OWN: CSSProperties = { ...PRIMARY, fontWeight: 700 }

interface LineProps {
  row: NonNullable<ScorePage['me']>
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
      <th scope="row" style={TEXT_CELL}>
        <bdi>{row.name}</bdi>
        {isOwn && ` (${labels.you})`}
      </th>
      <td style={CELL}>{labels.tile(row.topTile)}</td>
      <td style={{ ...CELL, fontWeight: 700, whiteSpace: 'nowrap' }}>{formatNumber(row.score)}</td>
    </tr>
  )
}

interface RankingProps extends Wording {
  list: ScorePage
  rules: GameOptions
  showMore(): void
}

/** The leaderboard inside a root. A move on the board above does not render it again. */
export const Ranking = /* @__PURE__ */ memo(function Ranking({
  list: { scores: rows, me, next },
  rules,
  showMore,
  locale,
  labels: own,
  tileSet = [],
}: RankingProps): ReactElement {
  const labels = contestLabels(
    resolveLabels(locale, own, facesByValue(tileSet, rules, locale?.lang)),
  )
  const beyond = me && me.rank > rows.length ? [me] : []
  const formatNumber = locale?.formatNumber ?? String
  const headings = [labels.rank, labels.playerName, labels.highestTile, labels.score]

  return (
    <div
      data-2048="leaderboard"
      style={{ ...PANEL, ...STACK, gap: 8, padding: 8, order: LIST_ORDER }}
    >
      <table style={TABLE}>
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
              <th key={index} scope="col" style={index === 1 ? TEXT_CELL : CELL}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...rows, ...beyond].map((row, index) => (
            <Line key={index} isOwn={row.rank === me?.rank} {...{ row, labels, formatNumber }} />
          ))}
        </tbody>
      </table>
      {!rows.length && <div style={{ padding: '0 8px 8px' }}>{labels.noScores}</div>}
      {next && (
        <button type="button" data-2048="show-more" onClick={showMore} style={{ background: TINT }}>
          {labels.showMore}
        </button>
      )}
    </div>
  )
})

/** The server's word for a page that plays no round. */
function useStandings(url: string, root: RefObject<Element | null>): Word & { showMore(): void } {
  const [, redraw] = useReducer((count: number) => count + 1, 0)
  const standings = useMemo(() => {
    const server = createServer(url, () => guestHeaders(url))
    return createStandings(server, FIRST_ROWS, () => redraw())
  }, [url])
  useEffect(() => standings.start(windowOf(root)), [standings, root])
  return { ...standings.read(), showMore: standings.showMore }
}

/** A contest's scores by themselves, with the player's own row marked. It keeps itself up to date. */
export const Leaderboard = /* @__PURE__ */ forwardRef<HTMLDivElement, LeaderboardProps>(
  function Leaderboard({ url, locale, labels, tileSet, theme = 'auto', children, ...props }, ref) {
    checkUrl(url)
    const root = useRef<HTMLDivElement>(null)
    useImperativeHandle(ref, () => root.current!, [])
    const { info, list, failure, showMore } = useStandings(url, root)
    return (
      <div
        lang={locale?.lang}
        dir={locale?.dir}
        {...props}
        ref={root}
        data-2048="root"
        data-theme={theme === 'auto' ? undefined : theme}
      >
        {info && list ? (
          <Ranking rules={info.rules} {...{ list, showMore, locale, labels, tileSet }} />
        ) : (
          failure && <div style={PANEL}>{contestLabels(resolveLabels(locale, labels)).offline}</div>
        )}
        {children}
      </div>
    )
  },
)
