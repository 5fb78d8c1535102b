import type { ReactElement } from 'react'
import { MODES, POWER_UPS } from '../games/modes'
import { settings } from '../settings/settings'
import { Dialog } from '../site/Dialog'
import styles from './cards.module.css'
import type { Visit } from './current-game'

interface HowToPlayProps {
  visit: Visit
  onClose: () => void
}

export function HowToPlay({ visit, onClose }: HowToPlayProps): ReactElement {
  const { oneTry, boards, powerUps } = MODES[visit.mode]
  const { hjkl } = settings.use()
  const keys: [keys: string, action: string, applies: boolean][] = [
    ['←↑↓→', 'Slide, or swipe', true],
    ['WASD', 'Slide too', true],
    ['HJKL', 'Slide too', hjkl],
    ['UY', 'Undo, redo', !oneTry],
    ['R', 'New game', !!boards],
    ['B', 'Hear the board', true],
  ]
  return (
    <Dialog title="How to play" onClose={onClose}>
      <p>
        Slide all the tiles one way. Two equal tiles merge into their sum, and a new tile appears.
        Make 2048 before the board fills.
      </p>
      {powerUps && (
        <p>
          Swap exchanges two tiles, and Remove takes one off. Make a {POWER_UPS.swap.earnedBy} to
          earn a swap, and a {POWER_UPS.remove.earnedBy} to earn a removal.
        </p>
      )}
      <dl className={styles.keys}>
        {keys
          .filter(([, , applies]) => applies)
          .map(([letters, action]) => (
            <div key={letters}>
              <dt>
                {[...letters].map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{action}</dd>
            </div>
          ))}
      </dl>
      <p className="note">
        A screen reader passes these keys on while the board has focus. “Skip to the board”, at the
        top of the page, leads back to it.
      </p>
    </Dialog>
  )
}
