// The page's words: one line on what is being played, and what has gone wrong.
import { useGame2048 } from '@2048/react'
import type { Game } from '@2048/react/core'
import { useState, type ReactElement, type ReactNode } from 'react'
import { useNow } from '../daily/use-now'
import { dayName, dayOf, timeUntilTomorrow } from '../games/days'
import { MODES } from '../games/modes'
import { count } from '../site/format'
import { hashOf } from './address'
import type { CurrentGame, Visit } from './current-game'
import type { PartProps } from './GameView'
import styles from './play.module.css'

function DailyNote({ day }: { day: string }): string {
  const now = useNow()
  const untouched = useGame2048(({ ready, game }) => ready && !game.moveCount)
  if (day === dayOf(now)) return `One try, the same for all. Next in ${timeUntilTomorrow(now)}.`
  const isLate = untouched && day < dayOf(now)
  return isLate ? `${dayName(day)}: too late for your streak.` : `The daily of ${dayName(day)}.`
}

function rivalNote({ score }: Game): string {
  return `One try to ${score ? `beat ${count(score)}` : 'set a score'}, with the same tiles.`
}

function noteOf({ mode, board, day, rival }: Visit): ReactNode {
  if (rival) return rivalNote(rival)
  return day ? <DailyNote day={day} /> : (MODES[mode].note ?? board.note)
}

export function ModeNote({ visit }: { visit: Visit }): ReactElement {
  const marked = useGame2048(({ ready, ranked }) => ready && !ranked) && MODES[visit.mode].records
  return (
    <p className={`note ${styles.note}`} data-marked={marked ? '' : undefined}>
      {marked ? 'Autoplay used: this game cannot set your Best.' : noteOf(visit)}
    </p>
  )
}

function TodayOffer({ day, current }: { day: string; current: CurrentGame }): ReactElement | null {
  const today = dayOf(useNow())
  if (day === today) return null
  const hash = hashOf({ mode: 'daily', day: today })
  return (
    <button className="button link" onClick={() => current.goTo(hash)}>
      Go to today’s daily
    </button>
  )
}

/** From a write that fails until one that works, through all the tries between. */
function useSavingFails(): boolean {
  const status = useGame2048((state) => state.saveStatus)
  const [fails, setFails] = useState(false)
  if (status !== 'saving' && fails !== (status === 'failed')) setFails(status === 'failed')
  return fails
}

function storageProblem(savingFails: boolean, libraryFails: boolean): string | undefined {
  const cause = 'The browser’s storage is blocked or full.'
  if (savingFails) return `${cause} You can play on, but this game is not being saved.`
  if (libraryFails) return `${cause} You can play on, but your stats are not being kept.`
}

const DAMAGED_SAVE =
  'This board’s saved game could not be read. The games that you played are still under Stats.'

interface NoticesProps extends PartProps {
  isSaveDamaged: boolean
  libraryFails: boolean
}

/** What has gone wrong, and the ways to games that no mode's button leads to. */
export function Notices(props: NoticesProps): ReactElement {
  const { visit, current, isSaveDamaged, libraryFails } = props
  const { problem, day, left } = visit
  const problems = [
    problem,
    isSaveDamaged ? DAMAGED_SAVE : undefined,
    storageProblem(useSavingFails(), libraryFails),
  ]
  return (
    <>
      {problems.filter(Boolean).map((text) => (
        <p key={text} role="alert" className="problem">
          {text}
        </p>
      ))}
      {day && <TodayOffer day={day} current={current} />}
      {left && (
        <button className="button link" onClick={() => current.goTo(left.hash)}>
          Back to the {MODES[left.mode].name.toLowerCase()}
        </button>
      )}
    </>
  )
}
