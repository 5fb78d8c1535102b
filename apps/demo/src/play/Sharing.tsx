import { useGame2048 } from '@2048/react'
import { serialize } from '@2048/react/core'
import { useState, type ReactElement } from 'react'
import { ShareResult } from '../daily/DailyParts'
import { CopyButton } from '../site/CopyButton'
import { Icon } from '../site/Icon'
import { answerPath, challengePath, replayPath } from '../site/paths'
import { useChunk } from '../site/use-chunk'
import type { PartProps } from './GameView'

interface SharingProps extends PartProps {
  className?: string
}

/** Shares the replay or, of a daily that is over or won, the result. */
export function ShareButton({ visit: { day }, className }: SharingProps): ReactElement {
  const game = useGame2048((state) => state.game)
  if (day && (game.over || game.won)) {
    return <ShareResult day={day} game={game} className={className} />
  }
  const link = (): string => location.origin + replayPath(serialize(game))
  return (
    <CopyButton share text={link} done="Link copied" className={className}>
      Share
    </CopyButton>
  )
}

const loadPicture = () => import('./PictureDialog')

/** Stands beside Share, and offers the result as a picture. */
export function PictureButton({ visit: { day } }: PartProps): ReactElement {
  const [isOpen, setOpen] = useState(false)
  const picture = useChunk(loadPicture, isOpen)
  const focus = useGame2048((state) => state.focus)

  function close(): void {
    setOpen(false)
    focus()
  }

  return (
    <>
      <button
        className="button"
        aria-label="Share a picture"
        title="Share a picture"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="picture" />
      </button>
      {isOpen && picture && <picture.PictureDialog day={day} onClose={close} />}
    </>
  )
}

/** Sends the game as a challenge, or as the answer to the one that is being played. */
export function ChallengeButton({ visit, current, className }: SharingProps): ReactElement {
  const { rival } = visit
  const game = useGame2048((state) => state.game)

  function send(): string {
    if (rival) return location.origin + answerPath(serialize(game), serialize(rival))
    void current.keepSent(game)
    return location.origin + challengePath(serialize(game))
  }

  return (
    <CopyButton share text={send} done="Link copied" className={className}>
      {rival ? 'Send it back' : 'Challenge a friend'}
    </CopyButton>
  )
}
