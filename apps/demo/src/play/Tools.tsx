import { DirectionPad } from '@2048/react'
import { AutoplayButton, AutoplaySpeed, HintButton } from '@2048/react/solver'
import type { ReactElement } from 'react'
import { stored } from '../site/stored'
import type { Mode } from './mode'
import styles from './play.module.css'
import { ShareButton } from './Sharing'

const showsPad = stored('site:pad', (json) => json === true)

const NOTES: Partial<Record<Mode, string>> = {
  daily: 'One try, and the same tiles for everyone. The next comes at midnight UTC.',
  continued: 'This position is saved apart. Your own game is waiting under Classic.',
}

export function Tools({ mode }: { mode: Mode }): ReactElement {
  const pad = showsPad.use()
  return (
    <>
      {pad && <DirectionPad />}
      {NOTES[mode] && <p className="note">{NOTES[mode]}</p>}
      {mode !== 'daily' && (
        <div className={styles.solver}>
          <HintButton />
          <AutoplayButton />
          <AutoplaySpeed className="button" />
        </div>
      )}
      <div className={styles.pair}>
        <ShareButton />
        <button className="button" aria-pressed={pad} onClick={() => showsPad.set(!pad)}>
          Arrow buttons
        </button>
      </div>
    </>
  )
}
