import { useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react'
import { animateStage } from './animate-stage'
import { DirectionPicker } from './DirectionPicker'
import { whyNoBoard } from './draft'
import { GridView } from './GridView'
import styles from './lab.module.css'
import { ResultActions } from './ResultActions'
import { STAGE_NAMES, stagesOf, type Stage } from './stages'
import { freshDraw, randomOf } from './steps'
import { change } from './store'
import type { Work } from './work'

const STAGE_MS = 1500
const LAST = STAGE_NAMES.length - 1

export function Walkthrough({ work }: { work: Work }): ReactElement {
  const { draft, move, spawn, stage: at } = work
  const { grid } = draft
  const stages = useMemo(() => grid && stagesOf(grid, move, randomOf(spawn)), [grid, move, spawn])
  const stage = stages?.[at]
  // A new board or direction has other stages, and so stops the play.
  const [played, setPlayed] = useState<Stage[]>()
  const playing = !!stages && played === stages && at < LAST
  const board = useRef<HTMLDivElement>(null)

  function go(to: number, play: boolean = false): void {
    if (!stages) return
    setPlayed(play ? stages : undefined)
    change({ stage: Math.max(0, Math.min(to, LAST)) })
  }

  useLayoutEffect(() => {
    if (stages && at && board.current)
      animateStage(board.current, stages[at - 1]!.grid, stages[at]!)
  }, [stages, at])

  useEffect(() => {
    if (!playing) return
    const timer = setTimeout(() => change({ stage: at + 1 }), at ? STAGE_MS : 400)
    return () => clearTimeout(timer)
  }, [playing, at])

  return (
    <section className="card" aria-labelledby="move">
      <h2 id="move">A whole move</h2>
      <DirectionPicker
        value={move}
        onChange={(to) => change({ move: to, stage: 0, spawn: freshDraw() })}
      />
      <div className={styles.walk}>
        <GridView key={at} ref={board} grid={stage?.grid} name="The move so far" />
        <div className={styles.guide}>
          <ol className={styles.stages}>
            {STAGE_NAMES.map((name, index) => (
              <li key={name}>
                <button
                  aria-current={stage && index === at ? 'step' : undefined}
                  aria-disabled={!stage}
                  onClick={() => go(index)}
                >
                  {name}
                </button>
              </li>
            ))}
          </ol>
          <p role="status" className={`note ${styles.about}`}>
            {stage?.about ?? whyNoBoard(draft)}
          </p>
          <div className={styles.stepper}>
            <button
              className="button"
              aria-disabled={!stage || at === 0}
              onClick={() => go(at - 1)}
            >
              Back
            </button>
            <button
              className="button primary"
              aria-disabled={!stage}
              onClick={() => go(at === LAST ? 0 : at, !playing)}
            >
              {playing ? 'Pause' : 'Play'}
            </button>
            <button
              className="button"
              aria-disabled={!stage || at === LAST}
              onClick={() => go(at + 1)}
            >
              Next
            </button>
          </div>
        </div>
      </div>
      <ResultActions result={stage?.grid} work={work} settings={['move', 'spawn', 'stage']} />
    </section>
  )
}
