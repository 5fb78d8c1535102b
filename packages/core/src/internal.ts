// `@2048/core/internal`: for the packages of this repository that have the engine built in. The
// published package has no such entry, so these names may change.
export { checkGame } from './formats/check-game'
export { readCode } from './formats/read-code'
export { samePosition } from './game/board'
export { replay } from './game/history'
export { internalOf } from './game/internal'
export { POWER_UPS } from './game/power-ups'
export { rescuesOf } from './game/rescues'
export { countTurns } from './game/turns'
