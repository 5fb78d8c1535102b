import { useGame2048 } from '@2048/react'
import { useState, type ReactElement } from 'react'
import { Dialog } from '../site/Dialog'
import { counted } from '../site/format'
import { usePlay } from './context'

/** Ends the one try at a daily or a challenge, which on a large board might never end by itself. */
export function FinishButton(): ReactElement {
  const { day } = usePlay().visit
  const { game, end, focus } = useGame2048()
  const [asking, setAsking] = useState(false)
  const underWay = game.moveCount > 0 && !game.over

  function close(answer: string): void {
    setAsking(false)
    focus()
    if (answer === 'finish') end()
  }

  return (
    <>
      <button
        className="button"
        aria-haspopup="dialog"
        aria-disabled={!underWay}
        onClick={() => setAsking(underWay)}
      >
        Finish
      </button>
      {asking && (
        <Dialog title="Finish now?" onClose={close}>
          <p>Your result will be {counted(game.score, 'point')}. There is no second try.</p>
          <div className="choices">
            <button className="button">Play on</button>
            <button className="button primary" value="finish">
              Finish the {day ? 'daily' : 'challenge'}
            </button>
          </div>
        </Dialog>
      )}
    </>
  )
}
