import { toGrid, type Grid } from '@2048/core'
import type { Session } from './session'
import { outcomeOf } from './summary'

interface Display {
  readonly rows: number
  readonly columns: number
  readonly colour: boolean
}

/** From the 256-colour palette: an empty cell, then 2, 4, 8 and so on. All take black digits. */
const BACKGROUNDS = [245, 255, 230, 216, 209, 210, 203, 229, 228, 227, 221, 220, 121, 117, 183]
const KEYS = ['Arrows or WASD move', 'U undo  H hint  N new  Q quit']
/** The score, the status, the keys and the blank lines between them and the board. */
const TEXT_LINES = 6

function paint(text: string, value: number): string {
  const background = BACKGROUNDS[Math.round(Math.log2(value || 1))] ?? BACKGROUNDS.at(-1)
  return `\x1b[1;38;5;16;48;5;${background}m${text}\x1b[0m`
}

/** The board with the largest tiles that fit, or `undefined` if none do. */
function drawBoard(grid: Grid, { rows, columns, colour }: Display): string[] | undefined {
  const digits = `${Math.max(...grid.flat())}`.length
  const layout = [
    { width: Math.max(digits + 2, 8), height: 3, gap: 1 },
    { width: Math.max(digits + 2, 8), height: 3, gap: 0 },
    { width: Math.max(digits + 1, 6), height: 1, gap: 0 },
    { width: digits, height: 1, gap: 0 },
  ].find(
    ({ width, height, gap }) =>
      grid[0]!.length * (width + 1 + gap) <= columns &&
      grid.length * (height + gap) - gap + TEXT_LINES <= rows,
  )
  if (!layout) return undefined
  const { width, height, gap } = layout

  const drawCell = (value: number, line: number): string => {
    const label = line === height >> 1 ? `${value || '.'}` : ''
    const text = label.padStart((width + label.length + 1) >> 1).padEnd(width)
    return colour ? paint(text, value) : text
  }
  return grid.flatMap((cells, row) => [
    ...Array<string>(row && gap).fill(''),
    ...Array.from({ length: height }, (_, line) =>
      cells.map((value) => drawCell(value, line)).join(' '.repeat(1 + gap)),
    ),
  ])
}

/** The lines of the whole screen. */
export function drawScreen({ game, note }: Session, display: Display): string[] {
  const board = drawBoard(toGrid(game), display)
  if (!board) return ['The window is too small.', 'Enlarge it, or press Q.']
  const score = `Score ${game.score}   Moves ${game.moveCount}`
  return [score, '', ...board, '', note ?? outcomeOf(game), ...KEYS]
}
