import { useGame2048 } from '@2048/react'
import { serialize } from '@2048/react/core'
import type { ReactElement } from 'react'
import { ShareResult } from '../daily/ShareResult'
import { CopyButton } from '../site/CopyButton'
import { challengePath, replayPath } from '../site/paths'
import type { Route } from './route'

interface SharingProps {
  route: Route
  className?: string
}

/** Shares the replay or, of a finished daily, the result. */
export function ShareButton({ route, className }: SharingProps): ReactElement {
  const game = useGame2048((state) => state.game)
  if (route.day && game.over) {
    return <ShareResult day={route.day} game={game} className={className} />
  }
  const link = (): string => location.origin + replayPath(serialize(game))
  return (
    <CopyButton share text={link} done="Link copied" className={className}>
      Share
    </CopyButton>
  )
}

export function ChallengeButton({ route, className }: SharingProps): ReactElement {
  const game = useGame2048((state) => state.game)
  const link = (): string => location.origin + challengePath(serialize(game))
  return (
    <CopyButton share text={link} done="Link copied" className={className}>
      {route.rival ? 'Send it back' : 'Challenge a friend'}
    </CopyButton>
  )
}
