import { useId, type ReactElement } from 'react'
import { MODES } from '../games/modes'
import { Icon } from '../site/Icon'
import { showMenu } from '../site/menus'
import { RematchButton } from './Challenge'
import { usePlay } from './context'
import { ChallengeButton, PictureButton, ShareButton } from './Sharing'
import { Autoplay } from './Solver'
import styles from './tools.module.css'

/** What a game needs now and then: in plain view on a large screen, and a tap away on a small one. */
export function MoreTools(): ReactElement {
  const { mode, rival } = usePlay().visit
  const { records, solver } = MODES[mode]
  const id = useId()
  return (
    <>
      {MODES[mode].rival && (rival ? <ChallengeButton /> : <RematchButton />)}
      <button className={`button ${styles.opener}`} popoverTarget={id} aria-label="More actions">
        <Icon name="more" />
      </button>
      <div id={id} popover="auto" className={styles.more}>
        {solver && <Autoplay />}
        <div className={styles.links}>
          {records && <ChallengeButton />}
          <ShareButton />
          <PictureButton />
          <button className="button" aria-haspopup="dialog" onClick={() => showMenu('help')}>
            How to play
          </button>
        </div>
      </div>
    </>
  )
}
