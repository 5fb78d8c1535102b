import type { Direction, Grid } from '@2048/core/grid'
import { useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react'
import { prefersStill } from '../site/motion'
import { animateStage } from './animate-stage'
import { DirectionPicker } from './DirectionPicker'
import { drawsOf, FIRST_LUCK } from './draws'
import { GridView } from './GridView'
import styles from './lab.module.css'
import { ResultActions } from './ResultActions'
import { stagesOf } from './stages'

const STAGE_MS = 1500

interface WalkthroughProps {
  grid: Grid
  onUse: (grid: Grid) => void
}

export function Walkthrough({ grid, onUse }: WalkthroughProps): ReactElement {
  const [move, setMove] = useState({ direction: 'up' as Direction, luck: FIRST_LUCK })
  const stages = useMemo(() => stagesOf(grid, move.direction, drawsOf(move.luck)), [grid, move])
  // A place in other stages is out of date: a new board or direction starts again.
  const [place, setPlace] = useState({ stages, at: 0, playing: false })
  const { at, playing } = place.stages === stages ? place : { at: 0, playing: false }
  const last = stages.length - 1
  const stage = stages[at]!
  const board = useRef<HTMLDivElement>(null)

  const go = (to: number, play: boolean = false): void =>
    setPlace({ stages, at: Math.max(0, Math.min(to, last)), playing: play })

  useLayoutEffect(() => {
    if (at && board.current && !prefersStill())
      animateStage(board.current, stages[at - 1]!.grid, stages[at]!)
  }, [stages, at])

  useEffect(() => {
    if (!playing) return
    const timer = setTimeout(
      () => setPlace({ stages, at: at + 1, playing: at + 1 < last }),
      at ? STAGE_MS : 400,
    )
    return () => clearTimeout(timer)
  }, [playing, stages, at, last])

  return (
    <section className="card" aria-labelledby="move">
      <h2 id="move">A whole move</h2>
      <DirectionPicker
        value={move.direction}
        onChange={(direction) => setMove({ direction, luck: Math.random() })}
      />
      <div className={styles.walk}>
        <GridView key={at} ref={board} grid={stage.grid} name="The move so far" />
        <div className="stack">
          <ol className={styles.stages}>
            {stages.map(({ name }, index) => (
              <li key={name}>
                <button aria-current={index === at ? 'step' : undefined} onClick={() => go(index)}>
                  {name}
                </button>
              </li>
            ))}
          </ol>
          <p role="status" className={`note ${styles.about}`}>
            {stage.about}
          </p>
          <div className={styles.stepper}>
            <button className="button" aria-disabled={at === 0} onClick={() => go(at - 1)}>
              Back
            </button>
            <button className="button primary" onClick={() => go(at === last ? 0 : at, !playing)}>
              {playing ? 'Pause' : 'Play'}
            </button>
            <button className="button" aria-disabled={at === last} onClick={() => go(at + 1)}>
              Next
            </button>
          </div>
        </div>
      </div>
      <ResultActions grid={stage.grid} onUse={onUse} />
    </section>
  )
}
