// Turns the pictures that people bring into faces.
import { imageDimensionsFromData, type ImageType } from 'image-dimensions'
import type { Face } from '../made/made-game'
import { count } from '../site/format'
import { checkSize, demand, Refusal } from '../site/refusal'

const MOST_MEGABYTES = 50
/** Above the 64 of a phone's large photos. Decoding takes 4 MB of memory for each. */
const MOST_MEGAPIXELS = 65

/** In pixels. A tile of a 3x3 board is about this wide on a phone. */
const SIDE = 384
const JPEG_QUALITY = 0.85

function checkPixels({ width, height }: { width: number; height: number }): void {
  demand(
    width * height <= MOST_MEGAPIXELS * 1_000_000,
    `It has ${count(width)} × ${count(height)} pixels, and ${MOST_MEGAPIXELS} million is the most.`,
  )
}

function includes(bytes: Uint8Array, mark: number[], from: number): boolean {
  for (let at = bytes.indexOf(mark[0]!, from); at >= 0; at = bytes.indexOf(mark[0]!, at + 1)) {
    if (mark.every((byte, offset) => bytes[at + offset] === byte)) return true
  }
  return false
}

/** Where a JPEG's own pixels start. A segment before them may hold a whole thumbnail. */
function startOfScan(bytes: Uint8Array): number {
  let at = 2
  while (bytes[at] === 0xff && bytes[at + 1] !== 0xda) {
    at += bytes[at + 1] === 0xff ? 1 : 2 + bytes[at + 2]! * 256 + bytes[at + 3]!
  }
  return at
}

/** A browser draws the part that it has of these, and reports nothing. Data may follow the end. */
const HAS_ITS_END: Partial<Record<ImageType, (bytes: Uint8Array) => boolean>> = {
  jpeg: (bytes) => includes(bytes, [0xff, 0xd9], startOfScan(bytes)),
  png: (bytes) => includes(bytes, [...new TextEncoder().encode('IEND')], 0),
  gif: (bytes) => includes(bytes, [0x00, 0x3b], -1024),
  webp: (bytes) => bytes.length >= 8 + new DataView(bytes.buffer).getUint32(4, true),
}

/** Refuses what a file's bytes show to be too large or cut short, before anything is decoded. */
export async function checkPicture(file: File): Promise<void> {
  checkSize(file, MOST_MEGABYTES)
  const bytes = new Uint8Array(await file.arrayBuffer())
  const header = imageDimensionsFromData(bytes)
  if (!header) return
  checkPixels(header)
  demand(HAS_ITS_END[header.type]?.(bytes) ?? true, 'It is cut short. Save or download it again.')
}

/** An image element turns a photo upright by its EXIF data, and opens SVG too. */
async function imageOf(file: File): Promise<HTMLImageElement> {
  const isSvg = file.type === 'image/svg+xml'
  // From a `blob:` address, an SVG with a `foreignObject` would make the canvas unreadable.
  const src = isSvg ? await dataAddressOf(file) : URL.createObjectURL(file)
  const image = new Image()
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src })).finally(
    () => URL.revokeObjectURL(src),
  )
  // For the formats whose header `checkPicture` cannot read, such as BMP.
  if (!isSvg) checkPixels(image)
  return image
}

function dataAddressOf(file: File): Promise<string> {
  return new Promise((resolve, onerror) => {
    const reader = new FileReader()
    Object.assign(reader, { onload: () => resolve(reader.result as string), onerror })
    reader.readAsDataURL(file)
  })
}

/** The image in the middle of a square, at that size. */
function squareOf(image: HTMLImageElement, width: number, height: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE })
  const pen = canvas.getContext('2d')!
  pen.imageSmoothingQuality = 'high'
  pen.drawImage(image, (SIDE - width) / 2, (SIDE - height) / 2, width, height)
  return canvas
}

/** Whether no pixel is see-through, and the mean lightness, from 0 to 1, of what is drawn. */
function inkOf(image: HTMLImageElement): { isOpaque: boolean; lightness: number } {
  const { data } = squareOf(image, SIDE, SIDE).getContext('2d')!.getImageData(0, 0, SIDE, SIDE)
  let [isOpaque, ink, light] = [true, 0, 0]
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3]!
    isOpaque &&= alpha > 250
    ink += alpha
    light += (alpha * (0.3 * data[at]! + 0.6 * data[at + 1]! + 0.1 * data[at + 2]!)) / 255
  }
  demand(ink, 'It shows nothing.')
  return { isOpaque, lightness: light / ink }
}

/** A white logo would vanish on a light tile, and a black one on a dark tile. */
function backgroundFor(lightness: number): Pick<Face, 'background'> {
  if (lightness > 0.85) return { background: '#2b3150' }
  return lightness < 0.15 ? { background: '#f2f4fa' } : {}
}

function whyNotShown({ name, type }: File): string {
  if (/hei[cf]$/i.test(type || name)) return 'This browser cannot open HEIC. Save it as a JPEG.'
  return type.startsWith('image/')
    ? 'It is damaged, or of a kind that this browser cannot open.'
    : 'It is not a picture.'
}

/**
 * A photo is cropped to a square. A see-through picture, such as a logo, is kept whole. Drawing it
 * anew also leaves behind where and when it was taken. Throws a `Refusal`.
 */
export async function pictureOf(file: File): Promise<Pick<Face, 'image' | 'background'>> {
  try {
    await checkPicture(file)
    const image = await imageOf(file)
    const { isOpaque, lightness } = inkOf(image)
    const scale = (isOpaque ? Math.max : Math.min)(SIDE / image.width, SIDE / image.height)
    const square = squareOf(
      image,
      Math.round(image.width * scale),
      Math.round(image.height * scale),
    )
    return isOpaque
      ? { image: square.toDataURL('image/jpeg', JPEG_QUALITY) }
      : { image: square.toDataURL('image/png'), ...backgroundFor(lightness) }
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(whyNotShown(file))
  }
}
