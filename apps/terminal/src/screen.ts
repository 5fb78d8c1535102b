import { levelOf, toGrid, type Cell, type Game } from '@2048/core'
import { isWall, sameCell, WALL } from './board'
import { describeCharges, inForce, obstacleTo, promptFor, type Picking } from './power-ups'
import type { Session } from './session'
import { movesOf, outcomeOf } from './summary'

interface Display {
  readonly rows: number
  readonly columns: number
  readonly colour: boolean
}

/** From the 256-colour palette: an empty cell, then the tile of each level. All take black digits. */
const BACKGROUNDS = [245, 255, 230, 216, 209, 210, 203, 229, 228, 227, 221, 220, 121, 117, 183]
const WALL_BACKGROUND = 238
const KEYS = ['Arrows or WASD move', 'U undo  H hint  N new  Q quit']
const PICKING_KEYS = ['Arrows or WASD choose', 'Enter picks  Esc cancels']

function paint(text: string, background: number): string {
  return `\x1b[1;38;5;16;48;5;${background}m${text}\x1b[0m`
}

/** What stands on each side of a cell's number while tiles are picked. */
function marksOf(cell: Cell, picking: Picking | undefined): string | undefined {
  if (sameCell(cell, picking?.first)) return '**'
  return sameCell(cell, picking?.cursor) ? '[]' : undefined
}

/** The board with the largest tiles that fit, or `undefined` if none do. */
function drawBoard(
  game: Game,
  picking: Picking | undefined,
  { rows, columns, colour }: Display,
): string[] | undefined {
  const grid = toGrid(game)
  const digits = `${Math.max(...grid.flat())}`.length
  const layout = [
    { width: Math.max(digits + 2, 8), height: 3, gap: 1 },
    { width: Math.max(digits + 2, 8), height: 3, gap: 0 },
    { width: Math.max(digits + 1, 6), height: 1, gap: 0 },
    { width: digits, height: 1, gap: 0 },
  ].find(
    ({ width, height, gap }) =>
      grid[0]!.length * (width + 1 + gap) <= columns && grid.length * (height + gap) - gap <= rows,
  )
  if (!layout) return undefined
  const { width, height, gap } = layout

  const drawCell = (value: number, cell: Cell, line: number): string => {
    const marks = marksOf(cell, picking)
    const [number, background] = isWall(game, cell)
      ? [WALL, WALL_BACKGROUND]
      : [`${value || '.'}`, BACKGROUNDS[levelOf(value, game.options)] ?? BACKGROUNDS.at(-1)!]
    const marked = marks && number.length + 2 <= width ? marks[0] + number + marks[1] : number
    const label = line === height >> 1 ? marked : ''
    const text = label.padStart((width + label.length + 1) >> 1).padEnd(width)
    const painted = colour ? paint(text, background) : text
    // Reverse video is no colour, and shows on tiles too narrow for the marks.
    return marks ? `\x1b[7m${painted}\x1b[27m` : painted
  }
  return grid.flatMap((cells, row) => [
    ...Array<string>(row && gap).fill(''),
    ...Array.from({ length: height }, (_, line) =>
      cells
        .map((value, column) => drawCell(value, { row, column }, line))
        .join(' '.repeat(1 + gap)),
    ),
  ])
}

function statusOf({ game, picking, note }: Session): string {
  if (note) return note
  if (picking) return promptFor(picking)
  const canRescue = game.over && inForce(game).some((powerUp) => !obstacleTo(game, powerUp))
  return canRescue ? 'No move is left. Try a power-up.' : outcomeOf(game)
}

/** The lines of the whole screen. */
export function drawScreen(session: Session, display: Display): string[] {
  const { game, picking } = session
  const above = [`Score ${game.score}   Moves ${movesOf(game)}`, '']
  const charges = inForce(game).map(
    (powerUp) => `${powerUp.key.toUpperCase()} ${powerUp.kind}: ${describeCharges(game, powerUp)}`,
  )
  const below = ['', statusOf(session), ...(picking ? PICKING_KEYS : KEYS), ...charges]
  const rows = display.rows - above.length - below.length
  const board = drawBoard(game, picking, { ...display, rows })
  if (!board) return ['The window is too small.', 'Enlarge it, or press Q.']
  return [...above, ...board, ...below]
}
