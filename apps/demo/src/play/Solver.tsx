// Hints and autoplay, as the site offers them.
import { useGame2048 } from '@2048/react'
import { AutoplayButton, AutoplaySpeed, HintButton, useAutoplay } from '@2048/react/solver'
import { useRef, useState, type DOMAttributes, type MouseEvent, type ReactElement } from 'react'
import { MODES } from '../games/modes'
import { ConfirmDialog } from '../site/Dialog'
import { Icon } from '../site/Icon'
import { usePlay } from './context'
import styles from './more-tools.module.css'

/** The Hint button. While the solver plays, and its own button is out of sight, Stop covers it. */
export function Hint(): ReactElement {
  const { current } = usePlay()
  const { playing, stop } = useAutoplay()
  const available = useGame2048(({ game, paused }) => !game.over && !paused)
  const focus = useGame2048((state) => state.focus)

  function handBack(): void {
    stop()
    focus()
  }

  return (
    <div className={styles.hint}>
      <HintButton onClick={() => available && current.mark('hints')}>
        <Icon name="bulb" />
        Hint
      </HintButton>
      {playing && (
        <button className={`button primary ${styles.stop}`} onClick={handBack}>
          Stop
        </button>
      )}
    </div>
  )
}

/**
 * Handlers for a menu. One that is used by pointer gives up focus, or the player's next arrow key
 * would change it again. One that is used by keyboard keeps it.
 */
function useMenuRelease(): DOMAttributes<HTMLElement> {
  const byPointer = useRef(false)
  return {
    onPointerDown: () => (byPointer.current = true),
    onKeyDown: (event) => {
      const { target, key, code } = event
      // An open menu keeps its keys from the page, so this one was closed without a choice.
      if (byPointer.current && target instanceof HTMLSelectElement && key.startsWith('Arrow')) {
        event.preventDefault()
        target.blur()
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key, code, bubbles: true }))
      }
      if (key !== 'Escape') byPointer.current = false
    },
    onChange: ({ target }) => {
      if (byPointer.current && target instanceof HTMLSelectElement) target.blur()
    },
  }
}

/** Autoplay, which first asks if the game has a rank to lose. */
export function Autoplay(): ReactElement {
  const { visit } = usePlay()
  const { playing, start } = useAutoplay()
  const hasRank = useGame2048(({ game, ranked }) => ranked && !game.over)
  const menuRelease = useMenuRelease()
  const [asking, setAsking] = useState(false)

  function press(event: MouseEvent): void {
    if (playing || !hasRank || !MODES[visit.mode].records) return
    event.preventDefault()
    setAsking(true)
  }

  return (
    <div className={`actions ${styles.autoplay}`} {...menuRelease}>
      <AutoplayButton onClick={press} />
      <AutoplaySpeed className="button" />
      {asking && (
        <ConfirmDialog
          title="Let the solver play?"
          no="Cancel"
          yes="Start autoplay"
          onConfirm={start}
          onClose={() => setAsking(false)}
        >
          Once the solver has moved, this game will not count for your Best or your records.
        </ConfirmDialog>
      )}
    </div>
  )
}
