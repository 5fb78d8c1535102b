import { legalMoves, type Direction, type Game } from '@2048/react/core'
import { gradeMove, type Choice } from '@2048/react/solver'
import type { ReactElement } from 'react'
import { capitalised } from '../site/format'
import { Icon } from '../site/Icon'
import styles from './choices.module.css'
import { DIRECTIONS } from './position'
import { percentOf, whyOf } from './words'

interface ChoicesProps {
  game: Game
  /** Best first. There are none while the solver thinks. */
  choices: readonly Choice[]
  onTake: (direction: Direction) => void
}

/** Each move keeps its place, so that a rating which arrives moves nothing under a finger. */
export function Choices({ game, choices, onTake }: ChoicesProps): ReactElement {
  const legal = legalMoves(game)
  return (
    <div role="group" aria-label="Moves" className={styles.choices}>
      {DIRECTIONS.map((direction) => {
        const choice = choices.find((one) => one.direction === direction)
        const isBest = !!choice && choice === choices[0]
        const isLegal = legal.includes(direction)
        const grade = choice && gradeMove(choice)
        return (
          <button
            key={direction}
            className={styles.choice}
            data-2048="choice"
            data-direction={direction}
            data-best={isBest ? '' : undefined}
            data-grade={grade}
            aria-disabled={!isLegal || undefined}
            onClick={() => isLegal && onTake(direction)}
          >
            <span className={styles.heading}>
              <Icon name={direction} size={18} />
              <strong>{capitalised(direction)}</strong>{' '}
              {grade && (
                <span className={styles.grade}>
                  {grade === 'best' && !isBest ? 'As good' : capitalised(grade)}
                </span>
              )}
            </span>{' '}
            <span className={styles.why}>
              {choice ? whyOf(game, choice) : !isLegal && 'No tile can move this way.'}
            </span>{' '}
            {choice && (
              <span className={styles.risk} data-risky={choice.stuckChance > 0}>
                {`Stuck next: ${percentOf(choice.stuckChance)}`}
              </span>
            )}
          </button>
        )
      })}
    </div>
  )
}
