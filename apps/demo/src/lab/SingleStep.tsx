import { Game2048Error as RuleError } from '@2048/core'
import type { Cell, Grid } from '@2048/core/grid'
import { useMemo, useState, type ReactElement } from 'react'
import { DirectionPicker } from './DirectionPicker'
import { FIRST_LUCK } from './draws'
import { GridView } from './GridView'
import styles from './lab.module.css'
import { ResultActions } from './ResultActions'
import { STEPS, type Outcome, type StepInputs } from './steps'

type StepName = keyof typeof STEPS

function attempt(name: StepName, grid: Grid, inputs: StepInputs): Outcome & { problem?: string } {
  try {
    return STEPS[name].run(grid, inputs)
  } catch (error) {
    if (error instanceof RuleError) return { grid, call: '…', problem: error.message }
    throw error
  }
}

function Offsets({ grid, cells }: { grid: Grid; cells: Cell[] }): ReactElement {
  const gridTemplate = `repeat(${grid.length}, 1fr) / repeat(${grid[0]!.length}, 1fr)`
  return (
    <div className={styles.offsets} style={{ gridTemplate }} aria-hidden>
      {cells.map(({ row, column }, offset) => (
        <span key={offset} style={{ gridArea: `${row + 1} / ${column + 1}` }}>
          {offset}
        </span>
      ))}
    </div>
  )
}

interface SingleStepProps {
  grid: Grid
  onUse: (grid: Grid) => void
}

export function SingleStep({ grid, onUse }: SingleStepProps): ReactElement {
  const [name, setName] = useState<StepName>('slideLeft')
  const [inputs, setInputs] = useState<StepInputs>({
    direction: 'up',
    offset: 0,
    value: 2,
    luck: FIRST_LUCK,
  })
  const outcome = useMemo(() => attempt(name, grid, inputs), [name, grid, inputs])
  const change = (some: Partial<StepInputs>): void => setInputs({ ...inputs, ...some })

  const numberField = (label: string, key: 'offset' | 'value'): ReactElement => (
    <label className="field">
      {label}
      <input
        className="input"
        inputMode="numeric"
        defaultValue={inputs[key]}
        onChange={(event) => change({ [key]: Number(event.target.value) })}
      />
    </label>
  )

  return (
    <section className="card" aria-labelledby="step">
      <h2 id="step">One step</h2>
      <div role="group" aria-label="Step" className={styles.steps}>
        {(Object.keys(STEPS) as StepName[]).map((step) => (
          <button
            key={step}
            className="button"
            aria-pressed={step === name}
            onClick={() => setName(step)}
          >
            {step}
          </button>
        ))}
      </div>
      {(name === 'moveGrid' || name === 'sameGrid') && (
        <DirectionPicker value={inputs.direction} onChange={(direction) => change({ direction })} />
      )}
      {name === 'addTile' && (
        <div className={styles.halves}>
          {numberField('Offset', 'offset')}
          {numberField('Value', 'value')}
        </div>
      )}
      {name === 'addRandomTile' && (
        <button className="button" onClick={() => change({ luck: Math.random() })}>
          Draw again
        </button>
      )}
      <p role="status" className={outcome.problem ? 'problem' : 'note'}>
        <code className={styles.call}>
          {name}({outcome.call ?? 'grid'})
        </code>{' '}
        {outcome.problem ?? [STEPS[name].about, outcome.note].join(' ')}
      </p>
      <div className={styles.halves}>
        <figure className={styles.figure}>
          <figcaption>Before</figcaption>
          <GridView grid={grid} name="Before" />
        </figure>
        <figure className={styles.figure}>
          <figcaption>After</figcaption>
          <GridView grid={outcome.grid} name="After">
            {outcome.marked && <Offsets grid={outcome.grid} cells={outcome.marked} />}
          </GridView>
        </figure>
      </div>
      <ResultActions grid={outcome.grid} onUse={onUse} />
    </section>
  )
}
