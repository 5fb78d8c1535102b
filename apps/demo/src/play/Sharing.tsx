import { useGame2048 } from '@2048/react'
import { serialize } from '@2048/react/core'
import type { ReactElement } from 'react'
import { CopyButton } from '../site/CopyButton'
import { replayPath } from '../site/paths'

export function ShareButton(): ReactElement {
  const game = useGame2048((state) => state.game)
  return (
    <CopyButton text={() => location.origin + replayPath(serialize(game))} done="Link copied">
      Share
    </CopyButton>
  )
}

export function ReplayLink(): ReactElement | null {
  const game = useGame2048((state) => state.game)
  if (!game.over) return null
  return (
    <a className="button" data-quiet href={replayPath(serialize(game))}>
      Watch the replay
    </a>
  )
}
