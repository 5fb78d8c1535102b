import { useGame2048 } from '@2048/react'
import { useState, type ReactElement } from 'react'
import { useNow } from '../daily/use-now'
import { dayOf } from '../games/days'
import { MODE_NAMES } from '../games/modes'
import { hashOf } from './route'
import { goTo, type Visit } from './use-route'

interface NoticesProps {
  visit: Visit
  /** Why the saved game would not open. */
  unreadable?: string
  libraryFails: boolean
}

function TodayOffer({ day }: { day: string }): ReactElement | null {
  const today = dayOf(useNow())
  if (day >= today) return null
  return (
    <button className="button link" onClick={() => goTo(hashOf({ mode: 'daily', day: today }))}>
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

/** What has gone wrong, and the ways to games that no mode's button leads to. */
export function Notices({ visit, unreadable, libraryFails }: NoticesProps): ReactElement {
  const { problem, day, left } = visit
  const problems = [problem, unreadable, storageProblem(useSavingFails(), libraryFails)]
  return (
    <>
      {problems.filter(Boolean).map((text) => (
        <p key={text} role="alert" className="problem">
          {text}
        </p>
      ))}
      {day && <TodayOffer day={day} />}
      {left && (
        <button className="button link" onClick={() => goTo(left.hash)}>
          Back to the {MODE_NAMES[left.mode].toLowerCase()}
        </button>
      )}
    </>
  )
}
