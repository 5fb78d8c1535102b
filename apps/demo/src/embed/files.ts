// The files that a host is given: the code, and a made game's pictures beside it.
import { strToU8, zipSync } from 'fflate'
import { fileNameOf } from '../make/made-game'
import { htmlOf } from './html-code'
import { componentOf, cssOf } from './react-code'
import type { Embedded } from './settings'

export interface Files {
  /** Text, by its file's name. */
  code: Record<string, string>
  /** `data:` addresses, by their paths in the host's project. */
  pictures: Record<string, string>
}

/** Where pictures lie in a host's project, and the address that they then have. */
const PICTURE_PLACES = {
  react: { folder: 'public/tiles/', address: '/tiles/' },
  html: { folder: 'tiles/', address: 'tiles/' },
}

/** `scripts` is the address of the folder that holds `board-2048.js`. */
export function filesOf(embedded: Embedded, scripts: string): Files {
  const { folder, address } = PICTURE_PLACES[embedded.format]
  const pictures: Files['pictures'] = {}
  const tileSet = embedded.tileSet?.map((face, index) => {
    if (!face.image) return face
    const extension = face.image.startsWith('data:image/png') ? 'png' : 'jpg'
    const name = `${index + 1}-${fileNameOf(face.name)}.${extension}`
    pictures[folder + name] = face.image
    return { ...face, image: address + name }
  })
  const pasted = { ...embedded, tileSet }
  if (pasted.format === 'html') return { code: { 'index.html': htmlOf(pasted, scripts) }, pictures }
  const css = cssOf(pasted)
  return {
    code: { 'MyGame.tsx': componentOf(pasted), ...(css && { 'my-game.css': css }) },
    pictures,
  }
}

export function zipOf({ code, pictures }: Files): Uint8Array<ArrayBuffer> {
  const bytesOf = (picture: string): Uint8Array => strToU8(atob(picture.split(',')[1]!), true)
  const entries = [
    ...Object.entries(code).map(([name, text]) => [name, strToU8(`${text}\n`)]),
    ...Object.entries(pictures).map(([path, picture]) => [path, bytesOf(picture)]),
  ]
  return new Uint8Array(zipSync(Object.fromEntries(entries), { level: 0 }))
}
