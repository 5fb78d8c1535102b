import { useGame2048 } from '@2048/react'
import { useId, useState, type ReactElement } from 'react'
import { hasSolver } from '../games/modes'
import { Icon } from '../site/Icon'
import { Autoplay } from './Autoplay'
import { HowToPlay } from './HowToPlay'
import type { Recorder } from './recorder'
import type { Route } from './route'
import { ChallengeButton, ShareButton } from './Sharing'
import styles from './tools.module.css'

interface MoreToolsProps {
  route: Route
  recorder: Recorder
}

/** What a game needs now and then: in plain view on a large screen, and a tap away on a small one. */
export function MoreTools({ route, recorder }: MoreToolsProps): ReactElement {
  const { mode } = route
  const id = useId()
  const focus = useGame2048((state) => state.focus)
  const [helping, setHelping] = useState(false)

  function closeHelp(): void {
    setHelping(false)
    focus()
  }

  return (
    <>
      {mode === 'challenge' && <ChallengeButton route={route} />}
      <button className={`button ${styles.opener}`} popoverTarget={id} aria-label="More actions">
        <Icon name="more" />
      </button>
      <div id={id} popover="auto" className={styles.more}>
        {hasSolver(mode) && <Autoplay mode={mode} recorder={recorder} />}
        <div className={styles.links}>
          <ShareButton route={route} />
          {mode !== 'challenge' && mode !== 'position' && <ChallengeButton route={route} />}
          <button className="button" aria-haspopup="dialog" onClick={() => setHelping(true)}>
            How to play
          </button>
        </div>
      </div>
      {helping && <HowToPlay mode={mode} onClose={closeHelp} />}
    </>
  )
}
