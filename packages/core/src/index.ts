export { Game2048Error, type ErrorCode, type Fault, type Result } from './errors'
export { formatGrid } from './formats/board-text/format-grid'
export { parseGrid } from './formats/board-text/parse-grid'
export { decodeText } from './formats/decode-text'
export { deserialize, type DeserializeOptions } from './formats/deserialize'
export { hasAllTurns } from './formats/has-all-turns'
export { parseLink } from './formats/parse-link'
export { parseOriginalSave } from './formats/parse-original-save'
export { serialize } from './formats/serialize'
export { applyAction } from './game/apply-action'
export { legalMoves, toGrid } from './game/board'
export { createGame, endGame, endReason } from './game/game'
export { getActions, getMoves, rewind, undo } from './game/history'
export { move } from './game/move'
export { powerUpsLeft } from './game/power-ups'
export type {
  EndReason,
  Game,
  GameAction,
  GameOptions,
  LastMove,
  PowerRule,
  ResolvedOptions,
  Tile,
} from './game/types'
export type { Cell, Direction, Grid } from './grid/types'
export { levelOf, valueOfLevel } from './merge-rules'
