'use client'

import type { ReactElement } from 'react'
import { DropTarget } from '../site/DropTarget'
import { BoardEditor } from './BoardEditor'
import styles from './lab.module.css'
import { SingleStep } from './SingleStep'
import { openFile, useWork } from './store'
import { Walkthrough } from './Walkthrough'
import { FIRST_WORK } from './work'

export function Lab(): ReactElement {
  const opened = useWork()
  const work = opened ?? FIRST_WORK
  return (
    <div className="page">
      <h1>How a move works</h1>
      <p className="lede">
        Every move is a few small steps on a grid of numbers. Bring a board, watch each step, and
        check your own method against it.
      </p>
      {/* The exported page cannot know the address: it only keeps the room, for the scroll. */}
      <div key={String(!!opened)} className={`columns ${styles.lab}`} data-ready={!!opened}>
        <Walkthrough work={work} />
        <BoardEditor draft={work.draft} mishap={work.mishap} />
        <SingleStep work={work} />
      </div>
      <DropTarget onDrop={([file]) => openFile(file!)}>Drop the file to open its board</DropTarget>
    </div>
  )
}
