import { useGame2048 } from '@2048/react'
import { serialize } from '@2048/react/core'
import { useState, type ReactElement } from 'react'
import { ShareResult } from '../daily/DailyParts'
import type { SentGame } from '../games/challenge'
import { challengeLink, challengeMessage, playerId } from '../games/challenge-link'
import { IconButton } from '../site/Button'
import { CopyButton } from '../site/CopyButton'
import { replayPath } from '../site/paths'
import { onceLoaded, useChunk } from '../site/use-chunk'
import { usePlay } from './context'

interface SharingProps {
  className?: string
}

/** Shares the replay or, of a daily that is over or won, the result. */
export function ShareButton({ className }: SharingProps): ReactElement {
  const { day } = usePlay().visit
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
export function PictureButton(): ReactElement {
  const { day } = usePlay().visit
  const [isOpen, setOpen] = useState(false)
  const picture = useChunk(loadPicture, isOpen)

  return (
    <>
      <IconButton
        icon="picture"
        label="Share a picture"
        className=""
        aria-haspopup="dialog"
        onClick={() => onceLoaded(loadPicture(), () => setOpen(true))}
      />
      {isOpen && picture && <picture.PictureDialog day={day} onClose={() => setOpen(false)} />}
    </>
  )
}

/** Sends the game as a challenge, or as the answer to the one that is being played. */
export function ChallengeButton({ className }: SharingProps): ReactElement {
  const { visit, current } = usePlay()
  const { rival, props } = visit
  const game = useGame2048((state) => state.game)
  const ranked = useGame2048((state) => state.ranked)
  const own = (): SentGame => ({
    game,
    by: playerId(),
    timed: !!props.timeLimit || undefined,
    autoplay: !ranked || undefined,
  })

  function link(): string {
    const sent = rival ?? own()
    return challengeLink({ ...sent, code: serialize(sent.game) }, rival && serialize(game))
  }

  return (
    <CopyButton
      share
      text={link}
      message={rival ? challengeMessage(rival.game, game) : challengeMessage(game)}
      disabled={!game.moveCount}
      done="Link copied"
      className={className}
      onSent={() => rival || void current.keepSent(own())}
    >
      {rival ? 'Send it back' : 'Challenge a friend'}
    </CopyButton>
  )
}
