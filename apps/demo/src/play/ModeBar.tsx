import type { ReactElement } from 'react'
import { MODE_NAMES, OWN_MODES, type Mode } from '../games/modes'
import styles from './play.module.css'
import { hashOf } from './route'
import { goTo } from './use-route'

export function ModeBar({ mode }: { mode: Mode }): ReactElement {
  return (
    <div role="group" aria-label="Mode" className={`segments ${styles.modes}`}>
      {OWN_MODES.map((choice) => (
        <button
          key={choice}
          aria-pressed={choice === mode}
          onClick={() => goTo(hashOf({ mode: choice }))}
        >
          {MODE_NAMES[choice]}
        </button>
      ))}
    </div>
  )
}
