// `@2048/core/internal`: for the packages of this repository that have the engine built in. The
// published package has no such entry, so these names may change.
export { checkGame } from './formats/check-game'
export { includesTurns, type Turns } from './formats/has-all-turns'
export { readCode } from './formats/read-code'
export { writeCode } from './formats/serialize'
export { replay } from './game/history'
export { historyOf, internalOf, suppliedLeft, type Spawn } from './game/internal'
export { POWER_UPS } from './game/power-ups'
export { rescuesOf } from './game/rescues'
export {
  nextSpawns,
  openSupplied,
  snapshotOf,
  supply,
  turnsSince,
  type Snapshot,
} from './game/supplied'
export { countTurns, splitTurns } from './game/turns'
export {
  KEY_HEADER,
  type Entrant,
  type EntrantChange,
  type EntrantPage,
  type EntrantRounds,
  type Overview,
  type Screen,
  type TermsChange,
} from './protocol/organiser'
export {
  GUEST_HEADER,
  MAX_FIELD_LENGTH,
  MAX_NAME_LENGTH,
  PROTOCOL,
  SUPPLIED_SLIDES,
  type Entry,
  type Field,
  type FieldValues,
  type Info,
  type Live,
  type LiveRound,
  type Me,
  type NewTurns,
  type Progress,
  type RefusalCode,
  type Refused,
  type Round,
  type ScorePage,
  type ScoreRow,
  type Standing,
  type Terms,
} from './protocol/player'
