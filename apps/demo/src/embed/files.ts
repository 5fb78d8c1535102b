// The files that a host is given: the code, and a made game's pictures beside it.
import type { TileFace } from '@2048/react'
import { strToU8, zipSync } from 'fflate'
import { fileNameOf, titleOf, type MadeGame } from '../made/made-game'
import { htmlOf } from './html-code'
import { wholePageOf } from './page'
import { componentOf, cssOf } from './react-code'
import type { Embedded } from './settings'

/** Text, by its file's name. */
type Code = Record<string, string>

/** With the id, so that the pictures of two games never share a path. */
export function folderOf(game: MadeGame): string {
  return `${fileNameOf(titleOf(game))}-${game.id}`
}

/** The name of the file of a tile's picture. */
function pictureName({ name, image }: TileFace, index: number): string {
  return `${index + 1}-${fileNameOf(name)}.${image!.startsWith('data:image/png') ? 'png' : 'jpg'}`
}

/** The settings with their pictures as files, whose names follow `address`. */
function withPicturesAt(address: string, embedded: Embedded): Embedded {
  const tileSet = embedded.tileSet?.map((face, index) =>
    face.image ? { ...face, image: address + pictureName(face, index) } : face,
  )
  return { ...embedded, tileSet }
}

/** The code to paste. `scripts` is the address of the folder that holds `board-2048.js`. */
export function codeOf(embedded: Embedded, scripts: string): Code {
  const folder = embedded.made ? `${folderOf(embedded.made)}/` : ''
  if (embedded.format === 'html') {
    return { 'index.html': htmlOf(withPicturesAt(folder, embedded), scripts) }
  }
  const css = cssOf(embedded)
  return {
    'MyGame.tsx': componentOf(withPicturesAt(`/tiles/${folder}`, embedded)),
    ...(css && { 'my-game.css': css }),
  }
}

const SCHEMES = { auto: 'light dark', system: 'light dark', light: 'light', dark: 'dark' }

/** A page that lies in the folder of its pictures. The game has its whole screen and its keys. */
function pageOf(embedded: Embedded, game: MadeGame, scripts: string): string {
  const { theme, locale } = embedded
  const keyboard = embedded.keyboard === 'off' ? 'off' : 'global'
  const body = [htmlOf(withPicturesAt('', { ...embedded, keyboard, height: 0 }), scripts)]
  return wholePageOf({ title: titleOf(game), scheme: SCHEMES[theme], lang: locale, body })
}

/** For HTML, one folder to put on any host. For React, files to unzip in a project. */
export function zipOf(
  embedded: Embedded,
  game: MadeGame,
  scripts: string,
): Uint8Array<ArrayBuffer> {
  const isHtml = embedded.format === 'html'
  const folder = `${isHtml ? '' : 'public/tiles/'}${folderOf(game)}/`
  const code = isHtml
    ? { [`${folder}index.html`]: pageOf(embedded, game, scripts) }
    : codeOf(embedded, scripts)
  const bytesOf = (picture: string): Uint8Array => strToU8(atob(picture.split(',')[1]!), true)
  const entries = [
    ...Object.entries(code).map(([name, text]) => [name, strToU8(`${text}\n`)]),
    ...(embedded.tileSet ?? []).flatMap((face, index) =>
      face.image ? [[folder + pictureName(face, index), bytesOf(face.image)]] : [],
    ),
  ]
  return new Uint8Array(zipSync(Object.fromEntries(entries), { level: 0 }))
}
