import { Board2048, type TileFace } from '@2048/react'
import { MotionTiles } from '@2048/react/motion'
import '@2048/react/styles.css'
import { createRoot } from 'react-dom/client'

/** A JPEG of 256 pixels, as a tile set's photo would be. */
async function photo(level: number): Promise<TileFace> {
  const canvas = new OffscreenCanvas(256, 256)
  const pen = canvas.getContext('2d')!
  for (let side = 256; side > 0; side -= 4) {
    pen.fillStyle = `hsl(${level * 33 + side} 70% 50%)`
    pen.fillRect(0, 0, side, side)
  }
  const image = URL.createObjectURL(await canvas.convertToBlob({ type: 'image/jpeg' }))
  return { name: `Photo ${level}`, image }
}

const levels = Array.from({ length: 11 }, (_, index) => index + 1)
const tileSet = location.hash === '#pictures' ? await Promise.all(levels.map(photo)) : undefined
const tiles = location.hash === '#motion' && <MotionTiles />
const props = { ...Object.fromEntries(new URLSearchParams(location.search)), tileSet, tiles }

createRoot(document.querySelector('main')!).render(<Board2048 autoFocus {...props} />)
