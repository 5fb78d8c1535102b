import type { ReactElement } from 'react'
import { DirectionPicker } from './DirectionPicker'
import { freshDraw } from './draws'
import styles from './lab.module.css'
import { STEPS, type StepInputs } from './steps'
import { change } from './store'
import type { Work } from './work'

interface StepFieldsProps {
  work: Work
  /** The input that the step refused, and the id of its message. */
  refused?: keyof StepInputs
  messageId: string
}

/** The controls for what the step takes besides the grid. */
export function StepFields({ work, refused, messageId }: StepFieldsProps): ReactElement {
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
        <DirectionPicker value={work.direction} onChange={(direction) => change({ direction })} />
      )}
      {takes.includes('offset') && (
        <div className={styles.halves}>
          {numberField('Offset', 'offset')}
          {numberField('Value', 'value')}
        </div>
      )}
      {takes.includes('draw') && (
        <button className="button" onClick={() => change({ draw: freshDraw() })}>
          Draw again
        </button>
      )}
    </>
  )
}
