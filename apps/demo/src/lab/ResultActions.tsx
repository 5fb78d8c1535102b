import { formatGrid, serialize, type Grid } from '@2048/react/core'
import type { ReactElement } from 'react'
import { Button } from '../site/Button'
import { CopyButton } from '../site/CopyButton'
import { playFromPath } from '../site/paths'
import { writeLink, type Setting } from './address'
import { gameOf } from './GridView'
import styles from './lab.module.css'
import { adoptResult } from './store'
import type { Work } from './work'

interface ResultActionsProps {
  /** Without one, the buttons are disabled. */
  result?: Grid
  work: Work
  /** The settings that lead from the board to the result. */
  settings: Setting[]
}

export function ResultActions({ result, work, settings }: ResultActionsProps): ReactElement {
  const playable = !!result && !!gameOf(result, 'lab')?.tiles.length
  const link = (): string =>
    new URL(`#${writeLink(work.draft.grid!, work, settings)}`, location.href).href
  const playOn = (): void => location.assign(playFromPath(serialize(gameOf(result!)!)))
  return (
    <div role="group" aria-label="Result" className={`halves ${styles.actions}`}>
      <Button disabled={!result} onClick={() => adoptResult(result!)}>
        Use as the board
      </Button>
      <CopyButton disabled={!result} text={() => formatGrid(result!)}>
        Copy as text
      </CopyButton>
      <CopyButton disabled={!result} text={link}>
        Copy link
      </CopyButton>
      <Button disabled={!playable} onClick={playOn}>
        Play on
      </Button>
    </div>
  )
}
