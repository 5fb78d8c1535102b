import { Fragment, useState, type ReactElement } from 'react'
import { hasSizes } from '../games/modes'
import { useChunk } from '../site/use-chunk'
import { FocusHolder } from './FocusHolder'
import { ModeBar } from './ModeBar'
import styles from './play.module.css'
import { SizeMenu } from './SizeMenu'
import { useSize } from './sizes'
import { Table } from './Table'
import { useIdleSince } from './use-idle-since'
import { useLoadedFor } from './use-loaded-for'
import { useMenuRelease } from './use-menu-release'
import { useRoute } from './use-route'

/** Orca says nothing of focus that moves before the browser has told it that the page has loaded. */
const SETTLING_MS = 500

const loadExtras = () => import('./extras')

export function Play(): ReactElement {
  const visit = useRoute()
  const size = useSize(!!visit)
  // On a slow phone, fetching and running these would hold up the first move.
  const extras = useChunk(loadExtras, useIdleSince(!!visit))
  const settled = useLoadedFor(SETTLING_MS)
  const menuRelease = useMenuRelease()
  // The board takes focus by itself. Its ring is for those who move focus.
  const [hasTabbed, setHasTabbed] = useState(false)
  const mode = visit?.mode ?? 'classic'

  return (
    <div
      className={styles.play}
      data-tabbed={hasTabbed ? '' : undefined}
      onKeyUp={({ key }) => key === 'Tab' && setHasTabbed(true)}
      {...menuRelease}
    >
      <h1 className="visually-hidden">Play 2048</h1>
      <FocusHolder />
      {/* The exported HTML cannot know the visitor's choices. It is replaced, not rearranged. */}
      <Fragment key={visit ? 'live' : 'exported'}>
        <ModeBar mode={mode} />
        {hasSizes(mode) && <SizeMenu size={size} />}
        <Table
          key={`${visit?.number} ${size.rows}x${size.columns}`}
          visit={visit}
          size={size}
          extras={extras}
          takesFocus={settled}
        />
      </Fragment>
    </div>
  )
}
