import { levelOf, toGrid, type Game } from '@2048/core'
import { resolveLabels, type GameLabels, type Locale } from '../labels'
import { facesByValue, textOf, topTile, type TileFace, type TileSet } from '../tile-sets/tile-set'
import { drawHatching, drawWhole, fillBox, loadDrawable, writeFitted, type Square } from './canvas'
import { paletteAt } from './colours'

export const TITLE = '2048'

// In pixels. A square board makes a picture of 4:5, which feeds show uncropped.
const WIDTH = 1080
const MARGIN = 60
const ROOM = WIDTH - 2 * MARGIN
/** The height of the band above the board, and of the one below. */
const BAND = 195
/** The side of the top tile in the lower band. */
const BADGE = 115

/** How a result's picture looks. */
interface PictureOptions {
  /** The faces of the tiles, as on the board. */
  tileSet?: TileSet
  /** The heading. Default "2048". */
  title?: string
  /** An address that is written at the foot of the picture, such as that of your page. */
  url?: string
  /** The language of the words and of the score. Default English. */
  locale?: Locale
  /** `'auto'`, the default, follows the page's `color-scheme`. */
  theme?: 'light' | 'dark' | 'auto'
}

interface Drawing extends Omit<PictureOptions, 'locale' | 'tileSet'> {
  faces?: ReadonlyMap<number, TileFace>
  labels: GameLabels
  formatNumber: (value: number) => string
  isRtl: boolean
  /** The element whose `--g2048-*` variables count. */
  scope: Element
}

/** `resultPicture`, in the words and colours of a game on the page. */
export async function drawResult(game: Game, drawing: Drawing): Promise<Blob> {
  const { faces, title, url, theme, labels, formatNumber, isRtl, scope } = drawing
  const { rows, columns, options } = game
  const values = [...new Set(game.tiles.map(({ value }) => value))]
  const pictures = await Promise.all(
    values.map((value) => {
      const image = faces?.get(value)?.image
      return image ? loadDrawable(image) : undefined
    }),
  )

  const longest = Math.max(rows, columns)
  const gap = (0.11 * ROOM) / (longest + 0.5)
  const step = (ROOM - gap) / longest
  const [width, height] = [columns * step + gap, rows * step + gap]
  const left = (WIDTH - width) / 2

  const canvas = document.createElement('canvas')
  canvas.width = WIDTH
  canvas.height = Math.round(height) + 2 * BAND
  const pen = canvas.getContext('2d')!
  pen.imageSmoothingQuality = 'high'
  pen.direction = isRtl ? 'rtl' : 'ltr'
  const palette = paletteAt(scope, theme)

  function fillSquare(colour: string, { x, y, side }: Square): void {
    fillBox(pen, colour, x, y, side, side, Math.min(20, side / 7))
  }

  function drawTile(value: number, square: Square): void {
    const { x, y, side } = square
    const face = faces?.get(value)
    const picture = pictures[values.indexOf(value)]
    const { fill, ink } = palette.tile(levelOf(value, options), face)
    pen.save()
    fillSquare(fill, square)
    pen.clip()
    pen.fillStyle = ink
    pen.textAlign = 'center'
    const box = { x: x + side / 2, y: y + side / 2, width: side * 0.86, height: side * 0.86 }
    const text = face ? textOf(face) : String(value)
    if (picture) drawWhole(pen, picture, square)
    else writeFitted(pen, text, palette.font, { ...box, size: side * (face ? 0.56 : 0.46) })
    pen.restore()
  }

  /** A place across the picture, counted from the side where its language starts. */
  const across = (x: number): number => (isRtl ? WIDTH - x : x)

  function write(text: string, x: number, y: number, width: number, size: number): void {
    pen.fillStyle = palette.colour('text')
    pen.textAlign = x < WIDTH / 2 ? 'start' : 'end'
    writeFitted(pen, text, palette.font, { x: across(x), y, width, height: size * 1.8, size })
  }

  fillBox(pen, palette.colour('surface'), 0, 0, WIDTH, canvas.height, 0)
  write(title || TITLE, MARGIN, BAND / 2, ROOM - 320, 76)
  write(labels.score, WIDTH - MARGIN, 60, 290, 32)
  write(formatNumber(game.score), WIDTH - MARGIN, 118, 290, 68)

  fillBox(pen, palette.colour('board'), left, BAND, width, height, Math.min(32, step / 5))
  const cell = palette.colour('cell')
  toGrid(game).forEach((line, row) =>
    line.forEach((value, column) => {
      const square = { x: left + gap + column * step, y: BAND + gap + row * step, side: step - gap }
      const isWall = options.walls?.some((wall) => wall.row === row && wall.column === column)
      const withGap = { x: square.x - gap / 2, y: square.y - gap / 2, side: step }
      if (isWall) drawHatching(pen, palette.colour('wall'), withGap)
      else fillSquare(cell, square)
      if (value) drawTile(value, square)
    }),
  )

  const top = topTile(game)
  const middle = canvas.height - BAND / 2
  const [textStart, textWidth] = [MARGIN + BADGE + 32, ROOM - BADGE - 32]
  if (top) {
    drawTile(top, { x: across(MARGIN + BADGE / 2) - BADGE / 2, y: middle - BADGE / 2, side: BADGE })
    write(labels.topTile(labels.tile(top)), textStart, middle - (url ? 26 : 0), textWidth, 52)
  }
  if (url) write(url.replace(/^https?:\/\/|\/$/g, ''), textStart, middle + 36, textWidth, 32)

  return new Promise((resolve, reject) =>
    canvas.toBlob((png) =>
      png ? resolve(png) : reject(new Error('The browser made no picture.')),
    ),
  )
}

/** A PNG of a game's board, score and top tile. It needs a browser. A bad `tileSet` rejects. */
export async function resultPicture(game: Game, options: PictureOptions = {}): Promise<Blob> {
  const { locale, tileSet } = options
  const faces = facesByValue(tileSet ?? [], game.options, locale?.lang)
  return drawResult(game, {
    ...options,
    faces,
    labels: resolveLabels(locale, undefined, faces),
    formatNumber: locale?.formatNumber ?? String,
    isRtl: locale?.dir === 'rtl',
    scope: document.body,
  })
}
