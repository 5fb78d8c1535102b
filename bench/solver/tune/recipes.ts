import type { Weights } from '../../../packages/core/src/solver/weights'
import { createExactSolver } from '../exact'
import { sampleExactBoards } from '../exact-boards'
import { createExactTrial } from './exact-moves'
import { createLateGameTrial } from './late-game'
import type { Recipe } from './tune'

/** Weights that play 4x4 well with the terms of `middle`, `link`, `gap` and `slope` left out. */
const START: Weights = {
  scale: 1,
  tile: 86,
  bulk: 4300,
  bulkPower: 2.65,
  disorderPower: 3.22,
  merge: 650,
  step: 430,
  stepPerRank: 27,
  pitPerRank: 240,
  jam: 120,
  edge: { middle: 0, link: 0, gap: 0, pit: 4300, cellDisorder: 4900, tileDisorder: 840, slope: 0 },
  inner: { middle: 0, link: 0, gap: 0, pit: 790, cellDisorder: 9600, tileDisorder: 5900, slope: 0 },
}

/** The tunings that made the solver's weights. */
export const RECIPES: Readonly<Record<string, Recipe>> = {
  '4x4': {
    start: START,
    createTrial: createLateGameTrial,
    rounds: 650,
    rate: 0.25,
    decay: 0.003,
    seed: 'tune',
  },
  '3x3': {
    start: START,
    createTrial: () => createExactTrial(sampleExactBoards(createExactSolver(), 'tune', 800)),
    rounds: 600,
    rate: 1,
    decay: 0.003,
    seed: 'tune',
  },
}
