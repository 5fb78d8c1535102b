/** A square on the canvas. */
export interface Square {
  x: number
  y: number
  side: number
}

/** A slower picture would outlast the press that lets a page open the share sheet. */
const PATIENCE_MS = 2500

/** A picture, if it loads and the browser lets a canvas give it out again. */
export async function loadDrawable(src: string): Promise<HTMLImageElement | undefined> {
  const picture = Object.assign(new Image(), { crossOrigin: 'anonymous', src })
  const trial = document.createElement('canvas').getContext('2d')!
  try {
    await Promise.race([
      picture.decode(),
      new Promise((_, reject) => setTimeout(reject, PATIENCE_MS)),
    ])
    trial.drawImage(picture, 0, 0)
    trial.getImageData(0, 0, 1, 1)
    return picture
  } catch {
    return undefined
  }
}

/** Fills a box with round corners, and leaves it as the current path. */
export function fillBox(
  pen: CanvasRenderingContext2D,
  colour: string,
  ...box: [x: number, y: number, width: number, height: number, radius: number]
): void {
  pen.fillStyle = colour
  pen.beginPath()
  pen.roundRect(...box)
  pen.fill()
}

/** Draws a wall's diagonal lines in a square. They run on into those of the next square. */
export function drawHatching(
  pen: CanvasRenderingContext2D,
  colour: string,
  { x, y, side }: Square,
): void {
  pen.save()
  pen.beginPath()
  pen.rect(x, y, side, side)
  pen.clip()
  pen.strokeStyle = colour
  pen.lineWidth = 3
  pen.beginPath()
  for (let line = 0; line <= 8; line++) {
    const along = (line * side) / 4
    pen.moveTo(x + along + side, y - side)
    pen.lineTo(x - side, y + along + side)
  }
  pen.stroke()
  pen.restore()
}

/** Draws a picture whole, in the middle of a square. */
export function drawWhole(
  pen: CanvasRenderingContext2D,
  picture: HTMLImageElement,
  { x, y, side }: Square,
): void {
  // An SVG may state no size.
  const shape = picture.naturalWidth / picture.naturalHeight || 1
  const [width, height] = [side * Math.min(1, shape), side / Math.max(1, shape)]
  pen.drawImage(picture, x + (side - width) / 2, y + (side - height) / 2, width, height)
}

/** A word with the space after it, or one character of a script that has no spaces. */
const WORDS = /[\u2e80-\ud7ff] *|[^ \u2e80-\ud7ff]+ */g

function wrap(pen: CanvasRenderingContext2D, text: string, width: number): string[] {
  const lines: string[] = []
  for (const word of text.match(WORDS) ?? []) {
    const fits = lines.length && pen.measureText((lines.at(-1) + word).trim()).width <= width
    lines.push(fits ? lines.pop() + word : word)
  }
  return lines.map((line) => line.trim())
}

interface TextBox {
  /** The point that `textAlign` refers to, and the middle of the box's height. */
  x: number
  y: number
  width: number
  height: number
  /** The largest size of the font. */
  size: number
}

/** Writes text as large as its box allows, on as many lines as that takes. */
export function writeFitted(
  pen: CanvasRenderingContext2D,
  text: string,
  family: string,
  { x, y, width, height, size }: TextBox,
): void {
  for (; ; size *= 0.94) {
    pen.font = `700 ${size}px ${family}`
    const lines = wrap(pen, text, width)
    const step = size * 1.15
    const isTooWide = lines.some((line) => pen.measureText(line).width > width)
    if (size > 6 && (isTooWide || lines.length * step > height)) continue
    // The baseline lies 0.36 em under the middle of a capital.
    const first = y - ((lines.length - 1) * step) / 2 + size * 0.36
    lines.forEach((line, index) => pen.fillText(line, x, first + index * step, width))
    return
  }
}
