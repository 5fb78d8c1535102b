// Written by `npm run tune:solver -- 3x3`.
import type { Weights } from './weights'

export const WEIGHTS_3X3: Weights = {
  scale: 2.55,
  tile: 403,
  bulk: 4330,
  bulkPower: 2.27,
  disorderPower: 2.71,
  merge: 1300,
  step: 579,
  stepPerRank: 24.4,
  pitPerRank: 327,
  jam: 529,
  edge: {
    middle: 438,
    link: -107,
    gap: -405,
    pit: 1500,
    cellDisorder: 3390,
    tileDisorder: 1020,
    slope: 77.8,
  },
  inner: {
    middle: 288,
    link: -233,
    gap: 292,
    pit: 479,
    cellDisorder: 5230,
    tileDisorder: 5790,
    slope: -19.4,
  },
}
