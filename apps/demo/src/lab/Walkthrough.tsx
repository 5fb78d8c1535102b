import { useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react'
import { Button } from '../site/Button'
import { Card } from '../site/Card'
import { capitalised } from '../site/format'
import { Segments } from '../site/Segments'
import { animateStage } from './animate-stage'
import { whyNoBoard } from './draft'
import { GridView } from './GridView'
import styles from './lab.module.css'
import { ResultActions } from './ResultActions'
import { STAGE_NAMES, stagesOf, type Stage } from './stages'
import { DIRECTIONS, freshDraw, randomOf } from './steps'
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
    change({ stage: to })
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
    <Card title="A whole move">
      <Segments
        label="Direction"
        options={DIRECTIONS}
        textOf={capitalised}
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
          <div className="choices">
            <Button disabled={!stage || at === 0} onClick={() => go(at - 1)}>
              Back
            </Button>
            <Button
              className="primary"
              disabled={!stage}
              onClick={() => go(at === LAST ? 0 : at, !playing)}
            >
              {playing ? 'Pause' : 'Play'}
            </Button>
            <Button disabled={!stage || at === LAST} onClick={() => go(at + 1)}>
              Next
            </Button>
          </div>
        </div>
      </div>
      <ResultActions result={stage?.grid} work={work} settings={['move', 'spawn', 'stage']} />
    </Card>
  )
}
