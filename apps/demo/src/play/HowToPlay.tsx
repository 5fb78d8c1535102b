import { useGame2048 } from '@2048/react'
import type { GameOptions } from '@2048/react/core'
import type { ReactElement } from 'react'
import { MODES } from '../games/modes'
import { settings } from '../settings/settings'
import { Dialog } from '../site/Dialog'
import styles from './cards.module.css'
import type { Visit } from './current-game'

const MERGE_RULES: Record<NonNullable<GameOptions['merge']>, string> = {
  equal: 'Two equal tiles merge into their sum.',
  fibonacci: 'Two 1s merge into their sum, and so do neighbours in 1, 2, 3, 5, 8, 13 and so on.',
}

interface HowToPlayProps {
  visit: Visit
  onClose: () => void
}

export function HowToPlay({ visit, onClose }: HowToPlayProps): ReactElement {
  const { oneTry, boards } = MODES[visit.mode]
  const { merge = 'equal', walls, target } = useGame2048((state) => state.game.options)
  const { earns } = visit.board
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
        Slide all the tiles one way. {MERGE_RULES[merge]} Then a new tile appears.
        {walls && ' Walls stop the tiles.'} Make {target} before the board fills.
      </p>
      {MODES[visit.mode].powerUps && (
        <p>
          Swap exchanges two tiles, and Remove takes one off. Make a {earns.swap} to earn a swap,
          and a {earns.remove} to earn a removal.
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
