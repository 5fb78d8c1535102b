import { useGame2048 } from '@2048/react'
import { serialize } from '@2048/react/core'
import { Replay } from '@2048/react/replay'
import { useState, type ReactElement } from 'react'
import { useHeldBack } from '../daily/use-held-back'
import { describeGame } from '../games/describe'
import { useKeyProps } from '../settings/use-key-props'
import { Button } from '../site/Button'
import { CopyButton } from '../site/CopyButton'
import { ENGLISH } from '../site/format'
import { challengePath, playFromPath } from '../site/paths'
import { solvePath } from '../solve/address'
import { addressOf, readView, useViewInAddress, type View } from './address'
import type { Opened } from './read-link'
import styles from './replay.module.css'
import { ReviewPanel, useSiteReview } from './Review'
import { Verdict } from './Verdict'
import { allowanceOf, resultOf } from './words'

interface ActionsProps extends Opened {
  view: View
  locked: boolean
}

function Actions({ game, code, view, locked }: ActionsProps): ReactElement {
  const shown = useGame2048((state) => state.game)
  const allowance = allowanceOf(shown)
  const canGoOn = !shown.over && !locked
  return (
    <>
      {allowance && <p className="note">{allowance}</p>}
      <div className={`actions ${styles.actions}`}>
        {game.moveCount > 0 && (
          <a className="button primary" href={challengePath(code)}>
            Beat this score with the same tiles
          </a>
        )}
        <Button disabled={!canGoOn} onClick={() => location.assign(playFromPath(serialize(shown)))}>
          Play from here
        </Button>
        <a
          className="button"
          role="link"
          aria-disabled={!canGoOn}
          href={canGoOn ? solvePath(shown) : undefined}
        >
          Best move
        </a>
        <CopyButton text={() => addressOf(view, code)}>Copy link</CopyButton>
      </div>
    </>
  )
}

interface SideProps extends Opened {
  /** The view that the address asked for. */
  asked: View
  at: number
  onSeek: (at: number) => void
  board?: Element | null
  /** Whether the game has the tiles of a daily that the player has yet to finish. */
  locked: boolean
}

/** What the site adds below the replay's buttons. */
function Side({ game, code, asked, at, onSeek, board, locked }: SideProps): ReactElement {
  const wantsReview = asked.review && !locked && game.moveCount > 0
  const review = useSiteReview({ game, code }, wantsReview)
  const view = {
    at: at < game.moveCount ? at : undefined,
    review: review.status === 'idle' ? wantsReview : review.status !== 'stopped' || !!review.error,
  }
  useViewInAddress(view)

  function show(index: number): void {
    onSeek(index)
    // On a phone the board is far above. It comes to the top of the screen, with the reason below it.
    board!.scrollIntoView({ block: 'nearest' })
  }

  return (
    <>
      <Verdict review={review} at={at} board={board} />
      <Actions game={game} code={code} view={view} locked={locked} />
      {game.moveCount > 0 && (
        <ReviewPanel
          review={review}
          locked={locked}
          inView={asked.at === undefined || !wantsReview}
          at={at}
          onSeek={show}
        />
      )}
    </>
  )
}

export function Viewer({ game, code }: Opened): ReactElement | null {
  const locked = useHeldBack(game)
  const [asked] = useState(readView)
  const [at, setAt] = useState(Math.min(asked.at ?? Infinity, game.moveCount))
  const [root, setRoot] = useState<HTMLElement | null>(null)
  const keyProps = useKeyProps()
  if (locked === undefined) return null
  return (
    <div className={styles.viewer}>
      <div className={styles.title}>
        <h1>
          <span className="visually-hidden">Replay: </span>
          <span>{describeGame(game)}</span>
        </h1>
        <p className="note">{resultOf(game)}</p>
      </div>
      <Replay
        {...keyProps}
        ref={setRoot}
        game={game}
        at={at}
        onSeek={setAt}
        locale={ENGLISH}
        autoFocus
      >
        <Side
          game={game}
          code={code}
          asked={asked}
          at={at}
          onSeek={setAt}
          board={root?.querySelector('[data-2048="board"]')}
          locked={locked}
        />
      </Replay>
    </div>
  )
}
