// Turns what people bring, pictures and lines of text, into faces.
import { checkSize, demand, LONGEST_NAME, Refusal, type Face } from './made-game'

/** In pixels. A tile of a 3x3 board is about this wide on a phone. */
const SIDE = 384
const JPEG_QUALITY = 0.85

function whyNotShown({ name, type }: File): string {
  if (/hei[cf]$/i.test(type || name)) return 'This browser cannot open HEIC. Save it as a JPEG.'
  return type.startsWith('image/')
    ? 'It is damaged, or of a kind that this browser cannot open.'
    : 'It is not a picture.'
}

/** An image element turns a photo upright by its EXIF data, and opens SVG too. */
async function imageOf(file: File): Promise<HTMLImageElement> {
  const image = new Image()
  try {
    await new Promise((resolve, reject) => {
      image.onload = resolve
      image.onerror = () => reject(new Refusal(whyNotShown(file)))
      image.src = URL.createObjectURL(file)
    })
    return image
  } finally {
    URL.revokeObjectURL(image.src)
  }
}

/** The image in the middle of a square, which `Math.max` has it fill and `Math.min` has it fit. */
function squareOf(image: HTMLImageElement, choose: typeof Math.max): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE })
  const square = canvas.getContext('2d')!
  const scale = choose(SIDE / image.width, SIDE / image.height)
  const [width, height] = [Math.round(image.width * scale), Math.round(image.height * scale)]
  square.imageSmoothingQuality = 'high'
  square.drawImage(image, (SIDE - width) / 2, (SIDE - height) / 2, width, height)
  return square
}

function alphasOf(square: CanvasRenderingContext2D): Uint8ClampedArray {
  return square.getImageData(0, 0, SIDE, SIDE).data.filter((_, index) => index % 4 === 3)
}

/**
 * A photo is cropped to a square. A see-through picture, such as a logo, is kept whole. Drawing it
 * anew also leaves behind where and when it was taken. Throws a `Refusal`.
 */
export async function pictureOf(file: File): Promise<string> {
  checkSize(file)
  const image = await imageOf(file)
  try {
    const cropped = squareOf(image, Math.max)
    const isOpaque = alphasOf(cropped).every((alpha) => alpha > 250)
    if (isOpaque) return cropped.canvas.toDataURL('image/jpeg', JPEG_QUALITY)
    const whole = squareOf(image, Math.min)
    demand(alphasOf(whole).some(Boolean), 'It shows nothing.')
    return whole.canvas.toDataURL('image/png')
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(whyNotShown(file))
  }
}

/** What cameras, phones and clipboards call their files. */
const MACHINE_NAME =
  /^(img|image|dsc[fn]?|pxl|photo|screen ?shot|whatsapp image|untitled)(?!\p{L})|\d{5}|^[\da-f ]{30,}$|^\P{L}*$/iu

/** "03_grandma-rose.jpg" gives "Grandma rose". A name that no person chose gives none. */
export function nameOfFile(fileName: string): string {
  const name = fileName
    .normalize()
    .replace(/\.\w+$/, '')
    .replace(/[\s_-]+/g, ' ')
    .trim()
    .replace(/^\d{1,2}\.? /, '')
  if (MACHINE_NAME.test(name) || name.length > LONGEST_NAME) return ''
  return name.replace(/^./u, (letter) => letter.toUpperCase())
}

/** The lines that hold something, without a list's bullets or numbers. */
export function facesOfText(text: string): Face[] {
  return text
    .split(/[\r\n\u2028\u2029]/)
    .map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .map((line) => line.replace(/^(\d{1,2}[.)]|[-*•]) /, ''))
    .filter(Boolean)
    .map((name) => ({ name }))
}
