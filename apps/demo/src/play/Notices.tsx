// The page's words: one line on what is being played, and what has gone wrong.
import { useGame2048 } from '@2048/react'
import { useState, type ReactElement, type ReactNode } from 'react'
import { useNow } from '../daily/use-now'
import type { SentGame } from '../games/challenge'
import { dayName, dayOf } from '../games/days'
import { hasEnded } from '../games/entry'
import { MODES } from '../games/modes'
import { count, counted } from '../site/format'
import { Problem } from '../site/Problem'
import { hashOf } from './address'
import { usePlay } from './context'
import styles from './play.module.css'
import type { Visit } from './visit'

function DailyNote({ day }: { day: string }): string {
  const now = useNow()
  const untouched = useGame2048(({ ready, game }) => ready && !game.moveCount)
  if (day === dayOf(now)) return 'One try, with the same tiles for all.'
  const isLate = untouched && day < dayOf(now)
  return isLate ? `${dayName(day)}: too late for your streak.` : `The daily of ${dayName(day)}.`
}

function RivalNote({ game: { score }, timed, autoplay }: SentGame): ReactElement {
  const isOver = useGame2048(({ game }) => hasEnded(game))
  const isBeaten = useGame2048(({ game }) => game.score > score)
  const target = `${autoplay ? 'autoplay’s ' : ''}${count(score)}`
  if (isOver) return <>That was your one try to beat {target}.</>
  const aim = score ? `beat ${target}` : 'set a score'
  return (
    <>
      {!isBeaten && `One try to ${aim}${timed ? ' in three minutes' : ''}, with the same tiles.`}
      <strong role="status" className={styles.beaten}>
        {isBeaten && `You have beaten ${count(score)}! Finish, or play on.`}
      </strong>
    </>
  )
}

function noteOf({ mode, board, day, sent, rival, isRematch }: Visit): ReactNode {
  if (rival) return <RivalNote {...rival} />
  if (isRematch) return 'A rematch, on a new deal. Play, then challenge your friend.'
  if (sent && !day) return `The tiles of your own game of ${counted(sent.game.score, 'point')}.`
  return day ? <DailyNote day={day} /> : (MODES[mode].note ?? board.note)
}

export function ModeNote(): ReactElement {
  const { visit } = usePlay()
  const marked = useGame2048(({ ready, ranked }) => ready && !ranked) && MODES[visit.mode].records
  return (
    <p className={`note ${styles.note}`} data-marked={marked ? '' : undefined}>
      {marked ? 'Autoplay used: this game cannot set your Best.' : noteOf(visit)}
    </p>
  )
}

function TodayOffer({ day }: { day: string }): ReactElement | null {
  const { current } = usePlay()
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
  'Some of what this board had saved could not be read. The games that you played are still under Stats.'

/** What has gone wrong, and the ways to games that no mode's button leads to. */
export function Notices({ isSaveDamaged }: { isSaveDamaged: boolean }): ReactElement {
  const { visit, current, libraryFails } = usePlay()
  const { problem, day, left } = visit

  return (
    <>
      <Problem>{problem}</Problem>
      <Problem>{isSaveDamaged && DAMAGED_SAVE}</Problem>
      <Problem>{storageProblem(useSavingFails(), libraryFails)}</Problem>
      {day && <TodayOffer day={day} />}
      {left && (
        <button className="button link" onClick={() => current.goTo(left.hash)}>
          Back to the {MODES[left.mode].name.toLowerCase()}
        </button>
      )}
    </>
  )
}
