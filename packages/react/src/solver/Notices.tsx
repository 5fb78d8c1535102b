import type { ReactElement } from 'react'
import { PANEL } from './inline-styles'
import { useSolver } from './use-solver'

/** Says that the solver gave no answer. The button beside it tries again. */
export function Problem({ error }: { error: Error }): ReactElement {
  const { labels } = useSolver('Problem')
  return (
    <div data-2048="solver-problem" role="alert" title={error.message} style={PANEL}>
      {labels.solverFailed}
    </div>
  )
}
