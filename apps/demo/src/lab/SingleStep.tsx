import { Game2048Error as RuleError } from '@2048/core'
import { emptyCells } from '@2048/core/grid'
import { useEffect, useId, useMemo, useRef, type ReactElement } from 'react'
import { Button } from '../site/Button'
import { Card } from '../site/Card'
import { capitalised } from '../site/format'
import { Segments } from '../site/Segments'
import { whyNoBoard } from './draft'
import { GridView } from './GridView'
import styles from './lab.module.css'
import { ResultActions } from './ResultActions'
import { DIRECTIONS, freshDraw, STEP_NAMES, STEPS, type Outcome, type StepInputs } from './steps'
import { change } from './store'
import type { Work } from './work'

interface StepFieldsProps {
  work: Work
  /** The input that the step refused, and the id of its message. */
  refused?: keyof StepInputs
  messageId: string
}

/** The controls for what the step takes besides the grid. */
function StepFields({ work, refused, messageId }: StepFieldsProps): ReactElement {
  const { takes = [] } = STEPS[work.step]

  const numberField = (label: string, name: 'offset' | 'value'): ReactElement => (
    <label className="field">
      {label}
      <input
        className="input"
        inputMode="numeric"
        autoComplete="off"
        aria-invalid={refused === name}
        aria-describedby={refused === name ? messageId : undefined}
        value={work[name]}
        onChange={(event) => change({ [name]: event.target.value })}
      />
    </label>
  )

  return (
    <>
      {takes.includes('direction') && (
        <Segments
          label="Direction"
          options={DIRECTIONS}
          textOf={capitalised}
          value={work.direction}
          onChange={(direction) => change({ direction })}
        />
      )}
      {takes.includes('offset') && (
        <div className="halves">
          {numberField('Offset', 'offset')}
          {numberField('Value', 'value')}
        </div>
      )}
      {takes.includes('draw') && (
        <Button onClick={() => change({ draw: freshDraw() })}>Draw again</Button>
      )}
    </>
  )
}

/** Above this, two boards side by side are too small to read on a phone. */
const SMALL_SIDE = 6

interface Attempt extends Partial<Outcome> {
  refused?: keyof StepInputs
}

function attempt(work: Work): Attempt {
  const { about, run } = STEPS[work.step]
  if (!work.draft.grid) return { call: '…', note: whyNoBoard(work.draft) }
  try {
    const outcome = run(work.draft.grid, work)
    return { ...outcome, note: [about, outcome.note].join(' ') }
  } catch (error) {
    if (!(error instanceof RuleError)) throw error
    const refused = error.code === 'invalid-cell' ? 'value' : 'offset'
    return { call: 'grid, offset, value', note: error.message, refused }
  }
}

/** Whether the page was opened by a link to a step. After a reload, the scroll is the visitor's. */
function isLinkedTo(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  return visit?.type === 'navigate' && new URLSearchParams(location.hash.slice(1)).has('step')
}

export function SingleStep({ work }: { work: Work }): ReactElement {
  const messageId = useId()
  const section = useRef<HTMLElement>(null)
  const outcome = useMemo(() => attempt(work), [work])
  const { grid } = work.draft
  const { takes = [] } = STEPS[work.step]
  const isLarge = !!grid && Math.max(grid.length, grid[0]!.length) > SMALL_SIDE

  useEffect(() => {
    if (isLinkedTo()) section.current!.scrollIntoView({ block: 'nearest' })
  }, [])

  return (
    <Card ref={section} title="One step" className={styles.single}>
      <div role="group" aria-label="Step" className={`actions ${styles.steps}`}>
        {STEP_NAMES.map((step) => (
          <Button
            key={step}
            translate="no"
            aria-pressed={step === work.step}
            onClick={() => change({ step })}
          >
            {step}
          </Button>
        ))}
      </div>
      <StepFields work={work} refused={outcome.refused} messageId={messageId} />
      <div id={messageId} role="status" className={outcome.refused ? 'problem' : 'note'}>
        <code className={styles.call} translate="no">
          {`${work.step}(${outcome.call ?? 'grid'})`}
        </code>
        <p>{outcome.note}</p>
      </div>
      <div className={`halves ${isLarge ? styles.large : ''}`}>
        <figure className={styles.figure}>
          <figcaption>Before</figcaption>
          <GridView
            grid={grid}
            name="Before"
            marked={grid && takes.includes('offset') ? emptyCells(grid) : undefined}
          />
        </figure>
        <figure className={styles.figure}>
          <figcaption>After</figcaption>
          <GridView grid={outcome.grid} name="After" marked={outcome.marked} />
        </figure>
      </div>
      <ResultActions result={outcome.grid} work={work} settings={[...takes, 'step']} />
    </Card>
  )
}
