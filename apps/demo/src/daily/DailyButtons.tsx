import { useGame2048 } from '@2048/react'
import { useState, type ReactElement } from 'react'
import { Dialog } from '../site/Dialog'
import { counted } from '../site/format'
import { Calendar } from './Calendar'
import { useDailies } from './use-dailies'

function PastDays({ day, onClose }: { day: string; onClose: () => void }): ReactElement {
  const { dailies = [], today } = useDailies()
  return (
    <Dialog title="Past days" onClose={onClose}>
      {/* A link to the day on show changes nothing that would close this. */}
      <div onClick={({ target }) => (target as Element).closest('a') && onClose()}>
        <Calendar dailies={dailies} today={today} opensOn={day} />
      </div>
    </Dialog>
  )
}

function Finish({ onClose }: { onClose: () => void }): ReactElement {
  const { game, end } = useGame2048()

  function close(answer: string): void {
    onClose()
    if (answer === 'finish') end()
  }

  return (
    <Dialog title="Finish now?" onClose={close}>
      <p>Your result will be {counted(game.score, 'point')}. There is no second try.</p>
      <div className="choices">
        <button className="button">Play on</button>
        <button className="button primary" value="finish">
          Finish the daily
        </button>
      </div>
    </Dialog>
  )
}

export function DailyButtons({ day }: { day: string }): ReactElement {
  const underWay = useGame2048(({ game }) => game.moveCount > 0 && !game.over)
  const focus = useGame2048((state) => state.focus)
  const [dialog, setDialog] = useState<'finish' | 'past'>()

  function close(): void {
    setDialog(undefined)
    focus()
  }

  return (
    <>
      <button
        className="button"
        aria-haspopup="dialog"
        aria-disabled={!underWay}
        onClick={() => underWay && setDialog('finish')}
      >
        Finish
      </button>
      <button className="button" aria-haspopup="dialog" onClick={() => setDialog('past')}>
        Past days
      </button>
      {dialog === 'finish' && <Finish onClose={close} />}
      {dialog === 'past' && <PastDays day={day} onClose={close} />}
    </>
  )
}
