import { animate } from 'framer-motion/dom/mini'
import type { ShownTile } from '../index'
import { slownessOf } from './pace'

/** Tile colours, so that a theme's are used. The first, of the winning tile, is also the ring's. */
const COLOURS = [
  'var(--g2048-tile-2048, #ffcb2e)',
  'var(--g2048-tile-512, #cc2a78)',
  'var(--g2048-tile-16, #3cc6c0)',
  'var(--g2048-tile-1024, #ff8a5c)',
  'var(--g2048-tile-4096, #b5e04a)',
]

/** The seconds until the tile has merged. */
const LANDING = 0.08
const WIN_PIECES = 70
const MOST_SPARKS = 25
/** A game's first minute is full of new top tiles, so those up to this level get the ring alone. */
const QUIET_LEVELS = 4
const STEPS = Array.from({ length: 13 }, (_, step) => step / 12)

const between = (least: number, most: number): number => least + Math.random() * (most - least)

/** Plays over `board`, from the cell of `tile`, and then removes what it added. */
export function celebrate(board: Element, tile: ShownTile, isWin: boolean): void {
  const slowness = slownessOf(board.querySelector('[data-2048=tiles]'))
  if (!slowness) return
  const cells = board.querySelectorAll<HTMLElement>('[data-2048=cell], [data-2048=wall]')
  const cell = cells[tile.row * Number(board.getAttribute('data-columns')) + tile.column]!
  const { offsetLeft, offsetTop, offsetWidth: side } = cell
  const { clientWidth, clientHeight } = board
  const { borderRadius } = getComputedStyle(cell)
  const [x, y] = [offsetLeft + side / 2, offsetTop + side / 2]

  function add(parent: Element, style: string): HTMLElement {
    const element = parent.appendChild(board.ownerDocument.createElement('div'))
    element.style.cssText = `position: absolute; ${style}`
    return element
  }
  // Clipped, or a piece that left the board could give the page a scroll bar.
  const layer = add(
    board,
    'inset: 0; overflow: hidden; border-radius: inherit; pointer-events: none',
  )
  layer.setAttribute('data-2048', 'celebration')
  layer.setAttribute('aria-hidden', 'true')
  layer.toggleAttribute('data-won', isWin)

  /** Adds a shape in the middle of the cell. */
  const addShape = (width: number, height: number, style: string): HTMLElement =>
    add(
      layer,
      `left: ${x - width / 2}px; top: ${y - height / 2}px; width: ${width}px; height: ${height}px; ${style}`,
    )
  const timing = (seconds: number) =>
    ({ duration: seconds * slowness, delay: LANDING * slowness, ease: 'linear' }) as const

  const ring = `border-radius: ${borderRadius}; box-shadow: 0 0 0 ${side / 20}px ${COLOURS[0]}`
  const ringFrames = { scale: [1, 1.3, 1.42, 1.48, 1.5], opacity: [0, 1, 0.6, 0.25, 0] }
  // In a list, since framer-motion does not know a lone element of another window for one.
  let last = animate([addShape(side, side, ring)], ringFrames, timing(0.45))

  const count = isWin ? WIN_PIECES : Math.min(MOST_SPARKS, 5 * (tile.level - QUIET_LEVELS))
  const reach = isWin ? Math.max(clientWidth, clientHeight) : side
  for (let index = 0; index < count; index++) {
    const angle = (2 * Math.PI * (index + Math.random())) / count
    const distance = reach * (isWin ? between(0.1, 0.55) : between(0.8, 1.25))
    // A win's confetti makes for the upper middle of the board, since its tile is often in a corner.
    const toX = Math.cos(angle) * distance + (isWin ? clientWidth / 2 - x : 0)
    const toY = Math.sin(angle) * distance + (isWin ? clientHeight / 4 - y : 0)
    const fall = reach * (isWin ? between(0.4, 0.9) : 0.2)
    const spin = between(-2, 2)
    const transform = STEPS.map((at) => {
      // A spark starts at the tile's edge, and leaves its number clear.
      const flown = 1 - (1 - at) ** 6 * (isWin ? 1 : 0.6)
      const place = `${toX * flown}px, ${toY * flown + fall * at * at}px`
      const size = at && Math.min(1, 4 * (1 - at))
      return `translate(${place}) rotate(${spin * at}turn) scale(${size})`
    })
    const size = isWin ? reach / 32 : side / 7
    const look = `border-radius: ${size / 5}px; background: ${COLOURS[index % COLOURS.length]}`
    last = animate([addShape(size, size * 0.6, look)], { transform }, timing(isWin ? 1.8 : 0.65))
  }
  last.then(() => layer.remove())
}
