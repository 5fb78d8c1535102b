'use client'

import type { Grid } from '@2048/core/grid'
import { useState, type ReactElement } from 'react'
import { BoardEditor } from './BoardEditor'
import { fromGrid, withText } from './draft'
import { EXAMPLES } from './examples'
import styles from './lab.module.css'
import { SingleStep } from './SingleStep'
import { Walkthrough } from './Walkthrough'

const FIRST_DRAFT = withText(fromGrid([[0]]), Object.values(EXAMPLES)[0]!)

export function Lab(): ReactElement {
  const [draft, setDraft] = useState(FIRST_DRAFT)
  const adopt = (grid: Grid): void => setDraft(fromGrid(grid))
  return (
    <div className="page">
      <h1>How a move works</h1>
      <p className="lede">
        Every move is a few small steps on a grid of numbers. Bring a board, watch each step, and
        check your own method against it.
      </p>
      <div className={styles.lab}>
        <Walkthrough grid={draft.grid} onUse={adopt} />
        <BoardEditor draft={draft} setDraft={setDraft} />
        <SingleStep grid={draft.grid} onUse={adopt} />
      </div>
    </div>
  )
}
