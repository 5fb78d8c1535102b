import { useGame2048 } from '@2048/react'
import { useId, useState, type ReactElement } from 'react'
import { MODES } from '../games/modes'
import { Icon } from '../site/Icon'
import type { PartProps } from './GameView'
import { HowToPlay } from './HowToPlay'
import { ChallengeButton, PictureButton, ShareButton } from './Sharing'
import { Autoplay } from './Solver'
import styles from './tools.module.css'

/** What a game needs now and then: in plain view on a large screen, and a tap away on a small one. */
export function MoreTools(part: PartProps): ReactElement {
  const { visit } = part
  const { rival, records, solver } = MODES[visit.mode]
  const id = useId()
  const focus = useGame2048((state) => state.focus)
  const [helping, setHelping] = useState(false)

  function closeHelp(): void {
    setHelping(false)
    focus()
  }

  return (
    <>
      {rival && <ChallengeButton {...part} />}
      <button className={`button ${styles.opener}`} popoverTarget={id} aria-label="More actions">
        <Icon name="more" />
      </button>
      <div id={id} popover="auto" className={styles.more}>
        {solver && <Autoplay {...part} />}
        <div className={styles.links}>
          {records && <ChallengeButton {...part} />}
          <ShareButton {...part} />
          <PictureButton {...part} />
          <button className="button" aria-haspopup="dialog" onClick={() => setHelping(true)}>
            How to play
          </button>
        </div>
      </div>
      {helping && <HowToPlay visit={visit} onClose={closeHelp} />}
    </>
  )
}
