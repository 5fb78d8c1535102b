// Written by `npm run tune:solver -- 4x4`.
import type { Weights } from './weights'

export const WEIGHTS_4X4: Weights = {
  scale: 0.78,
  tile: 6.9,
  bulk: 4310,
  bulkPower: 2.63,
  disorderPower: 3.26,
  merge: 492,
  step: 446,
  stepPerRank: 37.7,
  pitPerRank: 206,
  jam: 12.5,
  edge: {
    middle: 13.1,
    link: -168,
    gap: -115,
    pit: 4240,
    cellDisorder: 6640,
    tileDisorder: 737,
    slope: -94.2,
  },
  inner: {
    middle: 104,
    link: 135,
    gap: -60.9,
    pit: 540,
    cellDisorder: 9570,
    tileDisorder: 7450,
    slope: 15.8,
  },
}
