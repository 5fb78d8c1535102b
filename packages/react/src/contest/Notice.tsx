import type { CSSProperties, ReactElement } from 'react'
import { PANEL } from '../inline-styles'
import { explain, type PartProps } from './labels'
import { NOTICE_ORDER } from './styles'

const BELOW_LOBBY: CSSProperties = { ...PANEL, order: NOTICE_ORDER, fontWeight: 600 }
/** It shares a row with the button that ends the round, so that it is in sight on a short screen. */
const BELOW_BOARD: CSSProperties = {
  ...PANEL,
  flex: '1 1 160px',
  alignContent: 'center',
  minHeight: 44,
  padding: '4px 12px',
  fontSize: 13,
  lineHeight: 1.25,
}

function resultOf({ contest: { result, info }, labels }: PartProps): string {
  if (!result) return ''
  const heading = info!.tries === 1 ? labels.rank : labels.bestRank
  const reward = info!.me?.reward
  return [
    labels.scoreIs(result.score),
    result.rank ? `${heading}: ${result.rank}.` : '',
    reward ? `${labels.reward}: ${reward}` : '',
  ].join(' ')
}

/** What the player must know of the server. It is always there, so that a screen reader hears it change. */
export function Notice({ contest, labels }: PartProps): ReactElement {
  const { info, game, offline, unsent, resting, problem } = contest
  const trouble = explain(contest, labels)
  const count = (offline || resting) && unsent > 0 && ` ${labels.unsent(unsent)}`
  const isTroubled = !!trouble || resting
  return (
    <div
      data-2048={isTroubled || !info ? 'contest-notice' : 'spoken'}
      role="status"
      title={problem?.message}
      style={isTroubled ? (game ? BELOW_BOARD : BELOW_LOBBY) : undefined}
    >
      {trouble || (!info && labels.loading)}
      {/* Not spoken at each turn, over the turn's own words. */}
      {resting ? `${count} ${labels.resting}` : <span aria-hidden>{count}</span>}
      <span data-2048="spoken">{resultOf({ contest, labels })}</span>
    </div>
  )
}
