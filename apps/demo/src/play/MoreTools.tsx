import { useId, type ReactElement } from 'react'
import { MODES } from '../games/modes'
import { IconButton } from '../site/Button'
import { showMenu } from '../site/menus'
import { RematchButton } from './Challenge'
import { usePlay } from './context'
import styles from './more-tools.module.css'
import { ChallengeButton, PictureButton, ShareButton } from './Sharing'
import { Autoplay } from './Solver'

/** What a game needs now and then: in plain view on a large screen, and a tap away on a small one. */
export function MoreTools(): ReactElement {
  const { mode, rival } = usePlay().visit
  const { records, solver } = MODES[mode]
  const id = useId()
  return (
    <>
      {MODES[mode].rival && (rival ? <ChallengeButton /> : <RematchButton />)}
      <IconButton icon="more" label="More actions" className={styles.opener} popoverTarget={id} />
      <div id={id} popover="auto" className={styles.more}>
        {solver && <Autoplay />}
        <div className={`actions ${styles.links}`}>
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
