import type { gradeMove } from '@2048/core/solver'
import type { MoveReview } from '@2048/core/solver'
import { useMemo, type MouseEvent, type ReactElement } from 'react'
import { ACCENT, ON_ACCENT } from '../inline-styles'
import { useSolver } from './use-solver'

export type Grade = ReturnType<typeof gradeMove>

/** Best first. Each has a contrast of 3 or more on the panel, light or dark. */
export const GRADE_COLOURS: Record<Grade, string> = {
  best: 'light-dark(#12713c, #5fd695)',
  good: 'light-dark(#1c7fa6, #6cc6ea)',
  inaccuracy: 'light-dark(#94780a, #ecd15e)',
  mistake: 'light-dark(#c9560a, #ffa057)',
  blunder: 'light-dark(#b0163a, #ff708c)',
}

const HEIGHT = 112
/** More steps than this would run together. Each shows the worst of its moves. */
const MOST_STEPS = 80
/** Pins take different heights, so that close ones do not cover each other. */
const PIN_SPACING = 19

interface ChartProps {
  reviews: readonly MoveReview[]
  grades: readonly Grade[]
  points: readonly MoveReview[]
  turns: number
  at?: number
  onSeek?: (index: number) => void
}

/** Paths in a box that is `turns` wide and 100 high. A bad move is a tick on the floor. */
function pathsOf(
  reviews: readonly MoveReview[],
  grades: readonly Grade[],
  turns: number,
): Record<'score' | 'mistake' | 'blunder', string> {
  const stride = Math.ceil(turns / MOST_STEPS)
  const top = reviews.at(-1)!.score || 1
  const paths = { score: 'M0 100', mistake: '', blunder: '' }
  for (let first = 0; first < reviews.length; first += stride) {
    const stretch = grades.slice(first, first + stride)
    const { index, score } = reviews[first + stretch.length - 1]!
    paths.score += `L${index + 1} ${100 - (100 * score) / top}`
    const worst = stretch.includes('blunder') ? 'blunder' : 'mistake'
    const bad = stretch.includes(worst) && reviews[first + stretch.indexOf(worst)]!
    if (bad) paths[worst] += `M${bad.index + 0.5} 100v${worst === 'blunder' ? -20 : -10}`
  }
  return paths
}

/** The score over the game, a tick for each mistake, and a numbered pin for each turning point. */
export function Chart({ reviews, grades, points, turns, at, onSeek }: ChartProps): ReactElement {
  const { labels } = useSolver('Findings')
  const paths = useMemo(() => pathsOf(reviews, grades, turns), [reviews, grades, turns])
  const across = (index: number): string => `${(100 * index) / turns}%`

  function seek({ clientX, currentTarget, target }: MouseEvent): void {
    const pin = (target as Element).closest<SVGElement>('[data-index]')
    const { left, width } = currentTarget.getBoundingClientRect()
    const share = Math.max(0, Math.min((clientX - left) / width, 1))
    onSeek?.(pin ? Number(pin.dataset.index) : Math.round(share * turns))
  }

  return (
    <svg
      data-2048="chart"
      role="img"
      width="100%"
      height={HEIGHT}
      style={{ overflow: 'visible', cursor: onSeek && 'pointer' }}
      onClick={seek}
    >
      <title>{labels.chart}</title>
      <svg viewBox={`0 0 ${turns} 100`} preserveAspectRatio="none" overflow="visible" fill="none">
        <path d={`${paths.score}V100`} opacity={0.12} style={{ fill: ACCENT }} />
        {(['score', 'mistake', 'blunder'] as const).map((name) => (
          <path
            key={name}
            d={paths[name]}
            vectorEffect="non-scaling-stroke"
            strokeWidth={name === 'score' ? 2 : 3}
            style={{ stroke: name === 'score' ? ACCENT : GRADE_COLOURS[name] }}
          />
        ))}
      </svg>
      {at !== undefined && (
        <line x1={across(at)} x2={across(at)} y2="100%" stroke="currentColor" strokeDasharray={3} />
      )}
      {points.map(({ index }, order) => (
        <svg
          key={index}
          data-index={index}
          x={across(index + 0.5)}
          y={PIN_SPACING * (order + 0.5)}
          overflow="visible"
        >
          <line y2={HEIGHT - PIN_SPACING * (order + 0.5)} stroke="#8888" />
          <circle r={10} style={{ fill: ACCENT }} />
          <text
            y={4}
            textAnchor="middle"
            fontSize={12}
            fontWeight={700}
            style={{ fill: ON_ACCENT }}
          >
            {order + 1}
          </text>
        </svg>
      ))}
    </svg>
  )
}
