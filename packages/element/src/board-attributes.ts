import type { GameOptions } from '@2048/react/core'
import { BOOLEAN, json, LANGUAGE, NUMBER, oneOf, SIZE, TEXT, type Format } from './attributes'
import type { Board2048Element } from './types'

type Property = Exclude<keyof Board2048Element, keyof HTMLElement | 'props' | 'api' | 'code'>

/** Every option of the engine is an attribute, and every attribute has a typed property. */
export const BOARD_ATTRIBUTES = {
  size: SIZE,
  seed: TEXT,
  target: NUMBER,
  fourChance: NUMBER,
  startTiles: NUMBER,
  startGrid: json('[[2, 0], [0, 4]]'),
  startScore: NUMBER,
  moveLimit: NUMBER,
  powerUps: json('{"swap": 2}'),
  walls: json('[{"row": 1, "column": 2}]'),
  merge: oneOf('equal', 'fibonacci'),

  timeLimit: NUMBER,
  storageKey: TEXT,
  saveNotice: BOOLEAN,
  best: NUMBER,
  keyboard: oneOf('focus', 'global', 'off'),
  theme: oneOf('auto', 'light', 'dark'),
  fit: oneOf('width', 'contain'),
  locale: LANGUAGE,
  allowUndo: BOOLEAN,
  allowRestart: BOOLEAN,
  allowKeepPlaying: BOOLEAN,
  readOnly: BOOLEAN,
  autoFocus: BOOLEAN,
  tileSet: json('[{"name": "Egg", "image": "egg.png"}]'),
  ladder: BOOLEAN,
  share: BOOLEAN,
} satisfies Record<keyof GameOptions | Property, Format>
