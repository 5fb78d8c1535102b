import type { ReactElement } from 'react'
import { GRADE_COLOURS, type Grade } from './grades'
import { useSolver } from './use-solver'

/** How many moves got each grade. Its colours are the key to the chart. */
export function GradeCounts({ grades }: { grades: readonly Grade[] }): ReactElement {
  const { labels, formatNumber } = useSolver('Findings')
  return (
    <dl data-2048="grades" style={{ display: 'flex', flexWrap: 'wrap', gap: 6, margin: 0 }}>
      {(Object.keys(GRADE_COLOURS) as Grade[]).map((grade) => (
        <div key={grade} data-grade={grade} style={{ flex: 'auto' }}>
          <dt style={{ fontSize: 12 }}>{labels.grade(grade)}</dt>
          <dd
            style={{
              margin: 0,
              paddingInlineStart: 6,
              borderInlineStart: `4px solid ${GRADE_COLOURS[grade]}`,
              fontWeight: 700,
              lineHeight: 1.1,
            }}
          >
            {formatNumber(grades.filter((given) => given === grade).length)}
          </dd>
        </div>
      ))}
    </dl>
  )
}
