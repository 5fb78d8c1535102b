/** The most that each thing may weigh, in gzipped bytes. An optional import counts what it adds. */
export const LIMITS = {
  board: 41_000,
  parts: 4_000,
  locale: 4_500,
  solver: 18_000,
  share: 4_200,
  tileSets: 1_000,
  contest: 12_000,
  headless: 17_000,
  motion: 3_000,
  replay: 4_000,
  element: 55_000,
}

/**
 * Every component that a host of `Board2048` gets. Any other must cost nothing until it is imported.
 * The picker and the power-up's button are here because the end card offers a rescue by itself.
 */
export const BOARD_COMPONENTS: readonly string[] = [
  'Announcer',
  'Best',
  'Board',
  'Board2048',
  'BoardTable',
  'Box',
  'Button',
  'Card',
  'Cells',
  'Charges',
  'Controls',
  'Face',
  'Gain',
  'Game2048',
  'Icon',
  'KeepPlayingButton',
  'LayersOutside',
  'Overlay',
  'Panel',
  'Picker',
  'PlainTile',
  'PowerUpButton',
  'RedoButton',
  'RestartButton',
  'RestoreButton',
  'Score',
  'Scores',
  'SlidingTiles',
  'Swatch',
  'Tiles',
  'UndoButton',
]
