import type { ReactElement } from 'react'
import { count, counted } from '../site/format'
import styles from './cards.module.css'

interface VersusProps {
  mine: number
  theirs: number
}

function verdict(lead: number): string {
  if (lead === 0) return 'It is a draw.'
  return `${lead > 0 ? 'You win' : 'Your friend wins'} by ${counted(Math.abs(lead), 'point')}.`
}

/** Both results of a challenge. */
export function Versus({ mine, theirs }: VersusProps): ReactElement {
  return (
    <div className={styles.versus}>
      <dl>
        <div data-ahead={mine > theirs}>
          <dt>You</dt>
          <dd>{count(mine)}</dd>
        </div>
        <div data-ahead={theirs > mine}>
          <dt>Friend</dt>
          <dd>{count(theirs)}</dd>
        </div>
      </dl>
      <p>{verdict(mine - theirs)}</p>
    </div>
  )
}
