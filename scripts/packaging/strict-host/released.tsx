// A host written against the first release, in the ways that a later one could most easily break:
// it lists every member of a union, and builds the values of a type by itself. Never update it.
import * as core from '@2048/core'
import * as grid from '@2048/core/grid'
import * as search from '@2048/core/solver'
import * as react from '@2048/react'
import * as builtIn from '@2048/react/core'
import * as solver from '@2048/react/solver'
import { useRef, type ComponentProps, type ReactElement } from 'react'

/** Compiles only if a switch over these cases would be exhaustive. */
const isExactly =
  <Union,>() =>
  <const Cases extends Union[]>(
    ...cases: Cases & ([Union] extends [Cases[number]] ? unknown : never)
  ) =>
    cases

isExactly<react.ChangeType>()('move', 'undo', 'redo', 'restart', 'load')
isExactly<react.PlayError['code']>()('storage-failed', 'unreadable-save')
isExactly<core.Direction>()('up', 'down', 'left', 'right')
isExactly<solver.Effort>()('fast', 'normal', 'deep')
isExactly<solver.GameReview['status']>()('idle', 'running', 'stopped', 'done')
isExactly<react.Game2048Props['keyboard']>()('focus', 'global', 'off', undefined)
isExactly<react.Game2048Props['theme']>()('light', 'dark', 'auto', undefined)
isExactly<core.ErrorCode | builtIn.ErrorCode>()(
  'invalid-option',
  'invalid-direction',
  'out-of-range',
  'invalid-grid',
  'ragged-grid',
  'invalid-cell',
  'ambiguous-grid',
  'invalid-text',
  'too-large',
  'invalid-save',
  'invalid-code',
  'truncated-code',
  'altered-code',
  'newer-version',
  'too-many-moves',
  'unexpected-start',
  'illegal-move',
)

const nothing = (): void => {}
const tile: core.Tile = { id: 1, value: 2, row: 0, column: 0 }
const game: core.Game = {
  rows: 4,
  columns: 4,
  tiles: [tile],
  score: 0,
  moveCount: 0,
  won: false,
  over: false,
  lastMove: { direction: 'up', gained: 0, spawnedId: 1 },
  options: { size: 4, seed: 'a', target: 2048, fourChance: 0.1, startTiles: 2, startScore: 0 },
  internal: null,
}
const review: solver.MoveReview & search.MoveReview = {
  index: 0,
  played: 'up',
  best: 'up',
  loss: 0,
  score: 0,
}
const state: react.GameState = {
  game,
  ready: true,
  best: 0,
  paused: false,
  canUndo: false,
  canRedo: false,
  move: nothing,
  undo: nothing,
  redo: nothing,
  restart: nothing,
  keepPlaying: nothing,
  load: nothing,
}

export const mocks: [
  solver.Hint,
  solver.Autoplay,
  solver.GameReview,
  search.Analysis,
  core.Fault,
  react.MoveSummary,
] = [
  { hint: null, thinking: false, request: nothing },
  { playing: false, speed: 1, start: nothing, stop: nothing, setSpeed: nothing },
  {
    status: 'idle',
    progress: 0,
    reviews: [review],
    turningPoints: [],
    start: nothing,
    stop: nothing,
  },
  { best: null, depth: 0, nodes: 0, moves: [{ direction: 'up', value: 0 }] },
  { code: 'invalid-code', message: '' },
  { direction: 'up', merged: [], spawned: tile, score: 0, name: String },
]

const labels: react.Labels & react.SolverLabels = {
  score: '',
  best: '',
  newGame: '',
  undo: '',
  redo: '',
  keepPlaying: '',
  tryAgain: '',
  won: '',
  over: '',
  wonAndOver: '',
  directionPad: '',
  direction: String,
  board: '',
  moveKeys: '',
  undoKeys: '',
  restartKey: '',
  readKey: '',
  keepPlayingKey: '',
  table: '',
  empty: '',
  tile: String,
  row: (row, cells) => row + cells.join(),
  scoreIs: String,
  moved: ({ name, score }) => name(score),
  blocked: String,
  undone: '',
  restarted: '',
  hint: '',
  hinted: String,
  autoplay: '',
  stopAutoplay: '',
  speed: '',
  speedChoice: String,
  review: '',
  stopReview: '',
  reviewed: (agreed, moves) => `${agreed / moves}`,
  turningPoint: (move, played, best) => move + played + best,
}

export function play({
  createGame,
  deserialize,
  formatGrid,
  Game2048Error,
  getMoves,
  legalMoves,
  move,
  parseGrid,
  parseOriginalSave,
  rewind,
  serialize,
  toGrid,
  undo,
}: typeof builtIn | typeof core): unknown[] {
  const moved = legalMoves(game).reduce(move, createGame(game.options))
  const read: core.Result<core.Game> = deserialize(serialize(undo(moved)), {
    expect: { seed: 1 },
    maxMoves: 9,
  })
  return [
    read,
    getMoves(rewind(moved, 0)) satisfies core.Direction[],
    ['2 0'].map(parseGrid) satisfies core.Result<core.Grid>[],
    parseOriginalSave(new Uint8Array()) satisfies core.Result<core.Game>,
    new Game2048Error('invalid-grid', formatGrid(toGrid(moved))),
  ]
}

const steps = [
  grid.slideLeft,
  grid.combineLeft,
  grid.mergeLeft,
  grid.flipRows,
  grid.transpose,
  grid.rotateLeft,
  grid.rotateRight,
  grid.addRandomTile,
]
const board = steps.reduce((last, step) => step(last), grid.addTile(grid.blankGrid(4, 4), 0, 2))
export const facts: [
  boolean,
  grid.Cell[],
  grid.Result<grid.Grid>,
  search.Analysis,
  search.MoveReview[],
] = [
  grid.sameGrid(board, grid.moveGrid(board, 'up').grid),
  grid.emptyCells(board),
  grid.validateGrid(null),
  search.analyze(board, { effort: 'fast', fourChance: 0 }),
  search.turningPoints([...search.reviewGame(game, { effort: 'deep' })], 3),
]

interface HintProps extends ComponentProps<typeof solver.HintButton> {
  tone: string
}

function Tools({ tone, ...props }: HintProps) {
  const button = useRef<HTMLButtonElement>(null)
  const whole: react.GameState = react.useGame2048()
  const best: number = react.useGame2048((current: react.GameState) => current.best)
  const hooks: [solver.Hint, solver.Autoplay, solver.GameReview] = [
    solver.useHint({ effort: 'fast' }),
    solver.useAutoplay({ speed: 2 }),
    solver.useReview({ game }),
  ]
  return (
    <>
      <solver.HintButton {...props} ref={button} className={tone} onClick={hooks[0].request} />
      <solver.AutoplayButton ref={button} speed={best} disabled={whole.paused || state.paused} />
      <solver.AutoplaySpeed onChange={(event) => event.target.selectedIndex} />
      <solver.Review ref={button} game={game} effort="deep" />
    </>
  )
}

export function Page(): ReactElement {
  const div = useRef<HTMLDivElement>(null)
  return (
    <>
      <react.Board2048
        {...game.options}
        ref={div}
        defaultGame={game}
        storageKey="a"
        labels={labels}
        autoFocus
        readOnly
        allowUndo
        allowRestart
        renderTile={({ value }) => value}
      />
      <react.Game2048
        game={null}
        onGameChange={(next: core.Game, change: { type: react.ChangeType }) => [next, change]}
        onWin={state.load}
        onGameOver={state.load}
        onError={(error: react.PlayError) => error.code}
      >
        <react.Scores ref={div} />
        <react.Controls ref={div} />
        <react.Board ref={div}>
          <react.Overlay ref={div} />
        </react.Board>
        <react.DirectionPad ref={div} />
        <Tools tone="quiet" />
      </react.Game2048>
    </>
  )
}
