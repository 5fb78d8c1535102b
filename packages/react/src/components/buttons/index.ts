import { withAsChild } from '../as-child'
import { PowerUp } from '../power-ups/PowerUp'
import { KeepPlaying, Redo, Restart, Restore, Undo } from './plain'

/** Takes back a turn or, right after a restart, brings the replaced game back. */
export const UndoButton = /* @__PURE__ */ withAsChild(Undo)

/** Plays an undone turn again. */
export const RedoButton = /* @__PURE__ */ withAsChild(Redo)

/** Deals a new game. */
export const RestartButton = /* @__PURE__ */ withAsChild(Restart)

/** Ends the pause after a win. */
export const KeepPlayingButton = /* @__PURE__ */ withAsChild(KeepPlaying)

/** Brings back the game that a restart replaced. */
export const RestoreButton = /* @__PURE__ */ withAsChild(Restore)

/** One power-up, with its charges. A press lets the player pick tiles, and another cancels. */
export const PowerUpButton = /* @__PURE__ */ withAsChild(PowerUp)
