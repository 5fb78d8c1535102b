import type { Game } from '@2048/core'
import { useEffect, useRef, useState, type MouseEvent, type ReactElement } from 'react'
import { useGame2048 } from '../headless/use-game-2048'
import { useGameContext } from '../page/context'
import { useBeforePaint } from '../use-before-paint'
import { Button, Icon } from './Button'

const DOUBLE_TAP_MS = 500

/**
 * Puts the notice after the game, unless that would move the board, when it hangs below the game.
 * If it is cut off there, it lies over the top of the game. Returns what stops watching.
 */
function place(notice: HTMLElement, board: HTMLElement): (() => void) | undefined {
  const boardWith = (where: string): string => {
    notice.dataset.place = where
    return JSON.stringify(board.getBoundingClientRect())
  }
  if (boardWith('below') !== boardWith('after')) notice.dataset.place = 'below'
  const root = notice.ownerDocument
  const { IntersectionObserver: Observer, innerHeight } = root.defaultView!
  if (!Observer) return
  // The player has yet to scroll to a board that is out of view, so only a box that clips matters.
  const { y, height } = board.getBoundingClientRect()
  const middle = y + height / 2
  const rootMargin = middle > 0 && middle < innerHeight ? '0%' : '100000%'
  const observer = new Observer(
    ([entry]) => {
      if (entry!.intersectionRatio < 0.9) notice.dataset.place = 'over'
      observer.disconnect()
    },
    { root, rootMargin },
  )
  observer.observe(notice)
  return () => observer.disconnect()
}

interface NoticeProps {
  copies: readonly Game[]
  hasFailed: boolean
  /** Hears a press on a copy's button first, and may prevent it. */
  onPress: (event: MouseEvent) => void
}

function Notice({ copies, hasFailed, onPress }: NoticeProps): ReactElement {
  const { surface, getApi, announce, labels, formatNumber } = useGameContext('Board')
  const element = useRef<HTMLDivElement>(null)
  const [isHidden, setHidden] = useState(false)
  const texts = copies.map((copy) => labels.otherCopy(formatNumber(copy.score), copy.moveCount))
  // Spoken once, and not again each time that another device plays on.
  const [spoken] = useState([...(hasFailed ? [labels.saveFailed] : []), ...texts].join(' '))

  useEffect(() => announce('', spoken), [announce, spoken])
  useBeforePaint(() => surface.board && place(element.current!, surface.board), [surface])

  function discard(copy: Game): void {
    getApi().discard(copy)
    announce(labels.discardedCopy)
    surface.refocus()
  }

  function switchTo(copy: Game): void {
    getApi().switchTo(copy)
    surface.refocus()
  }

  return (
    <div ref={element} data-2048="save-notice" hidden={isHidden}>
      {hasFailed && <p>{labels.saveFailed}</p>}
      {copies.map((copy, index) => (
        <div key={index} role="group" aria-label={texts[index]}>
          <p>{texts[index]}</p>
          <Button kind="switch-copy" onClick={onPress} action={() => switchTo(copy)}>
            {labels.switchCopy}
          </Button>
          <Button kind="discard-copy" onClick={onPress} action={() => discard(copy)}>
            {labels.discardCopy}
          </Button>
        </div>
      ))}
      <button
        type="button"
        data-2048="hide-notice"
        aria-label={labels.hideNotice}
        title={labels.hideNotice}
        onClick={() => setHidden(true)}
      >
        <Icon path="M6 6l12 12M18 6 6 18" />
      </button>
    </div>
  )
}

/** Offers the save's other copies, and says when saving has failed. */
export function SaveNotice(): ReactElement | null {
  const copies = useGame2048((state) => state.otherCopies)
  const hasFailed = useGame2048((state) => state.saveStatus === 'failed')
  const pressedAt = useRef(-Infinity)

  /** The second press of a double tap would fall on another copy, or on the one just left. */
  function onPress(event: MouseEvent): void {
    const isPointer = event.detail > 0
    if (isPointer && event.timeStamp - pressedAt.current < DOUBLE_TAP_MS) event.preventDefault()
    pressedAt.current = event.timeStamp
  }

  if (!copies.length && !hasFailed) return null
  // With something else to say, it is placed and spoken afresh, even if the player had hidden it.
  return <Notice key={`${copies.length}${hasFailed}`} {...{ copies, hasFailed, onPress }} />
}
