import type { Game } from '@2048/core'
import type { ReactElement } from 'react'
import { PANEL } from '../inline-styles'
import { caveatFor } from './labels'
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

/** Says what the solver's advice on this game leaves out, if anything. */
export function Caveat({ game }: { game: Game }): ReactElement | null {
  const text = caveatFor(game, useSolver('Caveat').labels)
  if (!text) return null
  return (
    <div
      data-2048="solver-caveat"
      style={{ ...PANEL, padding: '4px 8px', fontSize: 13, textAlign: 'center' }}
    >
      {text}
    </div>
  )
}
