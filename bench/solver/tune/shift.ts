import type { LineWeights, Weights } from '../../../packages/core/src/solver/weights'

/** Moves a weight by a number of steps. One step should change the play, but not ruin it. */
type Step = (weight: number, steps: number) => number

/** For a weight that must stay above 0. */
const times =
  (factor: number): Step =>
  (weight, steps) =>
    weight * factor ** steps
const plus =
  (amount: number): Step =>
  (weight, steps) =>
    weight + amount * steps

const BOARD_STEPS: Record<Exclude<keyof Weights, 'edge' | 'inner'>, Step> = {
  scale: times(1.5),
  tile: plus(120),
  bulk: times(1.25),
  bulkPower: plus(0.15),
  disorderPower: plus(0.2),
  merge: times(1.3),
  step: plus(130),
  stepPerRank: plus(30),
  pitPerRank: plus(100),
  jam: plus(150),
}

const LINE_STEPS: Record<keyof LineWeights, Step> = {
  middle: plus(150),
  link: plus(150),
  gap: plus(200),
  pit: times(1.5),
  cellDisorder: times(1.4),
  tileDisorder: times(1.5),
  slope: plus(60),
}

/** How many numbers a set of weights has. */
export const DIMENSIONS = Object.keys(BOARD_STEPS).length + 2 * Object.keys(LINE_STEPS).length

/** Moves each weight by its own number of steps, and rounds it to three digits. */
export function shift(weights: Weights, steps: readonly number[]): Weights {
  let next = 0
  function group<Name extends string>(
    from: Record<NoInfer<Name>, number>,
    moves: Record<Name, Step>,
  ): Record<Name, number> {
    const moved = {} as Record<Name, number>
    for (const name in moves) {
      moved[name] = Number(moves[name](from[name], steps[next++]!).toPrecision(3))
    }
    return moved
  }
  return {
    ...group(weights, BOARD_STEPS),
    edge: group(weights.edge, LINE_STEPS),
    inner: group(weights.inner, LINE_STEPS),
  }
}
