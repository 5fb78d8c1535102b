import { Game2048, TileLadder } from '@2048/react'
import { createGame, type Game, type GameOptions } from '@2048/react/core'
import { useState, type ReactElement } from 'react'
import { MODES, optionsOf } from '../games/modes'
import { openCode } from '../games/open-code'
import { settings } from '../settings/settings'
import { useTileSet } from '../settings/use-tile-set'
import { Dialog } from '../site/Dialog'
import styles from './cards.module.css'
import { sideGameStart } from './place'
import type { Visit } from './visit'

const MERGE_RULES: Record<NonNullable<GameOptions['merge']>, string> = {
  equal: 'Two equal tiles merge into their sum.',
  fibonacci: 'Two 1s merge into their sum, and so do neighbours in 1, 2, 3, 5, 8, 13 and so on.',
}

interface HowToPlayProps {
  visit: Visit
  onClose: () => void
}

/** A game with the rules of the one on the board. */
function dealOn({ mode, board, sent }: Visit): Game {
  if (MODES[mode].boards) return createGame(optionsOf(mode, board))
  const start = MODES[mode].anyPosition && openCode(sideGameStart.get())
  return start || createGame(sent?.game.options)
}

export function HowToPlay({ visit, onClose }: HowToPlayProps): ReactElement {
  const { oneTry, boards } = MODES[visit.mode]
  const [deal] = useState(() => dealOn(visit))
  const { merge = 'equal', walls, target, powerUps } = deal.options
  const { hjkl } = settings.use()
  const keys: [keys: string, action: string, applies: boolean][] = [
    ['←↑↓→', 'Slide, or swipe', true],
    ['WASD', 'Slide too', true],
    ['HJKL', 'Slide too', hjkl],
    ['UY', 'Undo (or Ctrl+Z), redo', !oneTry],
    ['R', 'New game', !!boards],
    ['B', 'Hear the board', true],
  ]
  return (
    <Dialog title="How to play" onClose={onClose}>
      <p>
        Slide all the tiles one way. {MERGE_RULES[merge]} Then a new tile appears.
        {walls && ' Walls stop the tiles.'} Make {target} before the board fills.
      </p>
      <Game2048 game={deal} tileSet={useTileSet()} keyboard="off" readOnly>
        <TileLadder />
      </Game2048>
      {powerUps && (
        <p>
          Swap exchanges two tiles, and Remove takes one off. Their buttons say what earns more.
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
      <p>
        On a gamepad, the pad and the left stick slide
        {!oneTry && ', and the shoulder buttons undo and redo'}.
      </p>
      <p className="note">
        A screen reader passes these keys on while the board has focus. “Skip to the board”, at the
        top of the page, leads back to it.
      </p>
    </Dialog>
  )
}
