import { useGame2048 } from '@2048/react'
import { useState, type ReactElement } from 'react'
import { hasEnded } from '../games/entry'
import { Button } from '../site/Button'
import { ConfirmDialog } from '../site/Dialog'
import { counted } from '../site/format'
import { usePlay } from './context'

/** Ends the one try at a daily or a challenge, which on a large board might never end by itself. */
export function FinishButton(): ReactElement {
  const { day } = usePlay().visit
  const { game, end } = useGame2048()
  const [asking, setAsking] = useState(false)
  const underWay = game.moveCount > 0 && !hasEnded(game)

  return (
    <>
      <Button aria-haspopup="dialog" disabled={!underWay} onClick={() => setAsking(true)}>
        Finish
      </Button>
      {asking && (
        <ConfirmDialog
          title="Finish now?"
          no="Play on"
          yes={`Finish the ${day ? 'daily' : 'challenge'}`}
          onConfirm={end}
          onClose={() => setAsking(false)}
        >
          Your result will be {counted(game.score, 'point')}. There is no second try.
        </ConfirmDialog>
      )}
    </>
  )
}
