import type { ReactElement } from 'react'
import type { ShownFace } from './use-faces'

/** About how many digits a word is as wide as. Capitals, Cyrillic, m and w take more room. */
function widthOf(word: string): number {
  const count = (letters: RegExp): number => word.split(letters).length - 1
  return word.length + count(/\p{Lu}|\p{sc=Cyrl}/u) / 4 + count(/[mw]/i) / 2
}

/**
 * How many digits would fill a tile at the size that this text needs, on one line or several. It is
 * an estimate, so that a server can make it and a move measures nothing.
 */
function digitsFor(text: string): number {
  const letters = text
    // Accents, and the later parts of an emoji, take no room.
    .replace(/\p{M}|\p{EMod}|\u200d./gu, '')
    // A Chinese, Japanese or Korean character is twice as wide, and a line may break after it.
    .replace(/[\u2e80-\ud7ff]/g, 'xx ')
  const words = letters.split(/\s/).map(widthOf)
  const area = letters.length > 3 ? 1.5 * Math.sqrt(letters.length) : 0
  return Math.min(16, Math.round(Math.max(area, ...words)))
}

/** A face's picture or text, fitted to the tile that it is in. */
export function Face({ image, text }: ShownFace): ReactElement {
  if (image) return <img data-2048="face" src={image} alt="" decoding="sync" />
  return (
    <span data-2048="face" data-digits={digitsFor(text)} dir="auto">
      {text}
    </span>
  )
}
