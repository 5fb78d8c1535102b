import type { ReactElement } from 'react'
import styles from './cards.module.css'
import type { Mode } from './mode'

const KEYS: [keys: string[], action: string, modes?: Mode[]][] = [
  [['←', '↑', '↓', '→'], 'Slide, or swipe'],
  [['W', 'A', 'S', 'D'], 'Slide too'],
  [['U', 'Y'], 'Undo, redo', ['classic', 'continued']],
  [['R'], 'New game', ['classic']],
  [['B'], 'Hear the board (screen reader)'],
]

export function HowToPlay({ mode }: { mode: Mode }): ReactElement {
  return (
    <section className="card" aria-labelledby="how">
      <h2 id="how">How to play</h2>
      <p className="note">
        Slide all the tiles one way. Two equal tiles merge into their sum, and a new tile appears.
        Make 2048 before the board fills.
      </p>
      <dl className={styles.keys}>
        {KEYS.filter(([, , modes]) => modes?.includes(mode) ?? true).map(([keys, action]) => (
          <div key={action}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </section>
  )
}
