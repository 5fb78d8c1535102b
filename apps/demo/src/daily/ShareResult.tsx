import type { Game } from '@2048/react/core'
import type { ReactElement } from 'react'
import { CopyButton } from '../site/CopyButton'
import { dailyPath } from '../site/paths'
import { resultText } from './result-text'
import { runEndingOn } from './streak-of'
import { useDailies } from './use-dailies'

interface ShareResultProps {
  day: string
  game: Game
  className?: string
}

export function ShareResult({ day, game, className }: ShareResultProps): ReactElement {
  const { dailies = [] } = useDailies()
  const text = (): string =>
    resultText({
      day,
      game,
      streak: runEndingOn(dailies, day),
      link: location.origin + dailyPath(day),
    })
  return (
    <CopyButton share text={text} className={className}>
      Share result
    </CopyButton>
  )
}
