// Reads the names of tiles from what people type or paste, and from the names of their files.
import { EMOJI, LONGEST_NAME } from '../made/made-game'

/** A dash or a star needs a space after it, so that "-5" stays. Word's bullets are "o" and U+F0xx. */
const BULLET = /^(?:[·•∙◦‣⁃▪▫●○■□➢\uf000-\uf0ff]\s*|[-–—*+]\s+(?:\[[ x]\]\s+)?|o\t\s*)(?=\S)/u

/** "1. ", "1.", "1) ", "(1) ", "1、" and a spreadsheet's column of numbers, but not "3.14". */
const NUMBER = /^\(?(\d{1,2})(?:[.)．、](?!\d)|\t)\s*(?=\S)/u

/** A number that can be part of a name, as in "1. Mai" and "1.FC Köln". */
const ORDINAL = /^\d+\.(?: |\p{Lu}{2})/u

/** What parts the items of a list on one line. The comma of "1,000" does not. */
const SEPARATORS = [/\t/, /[;；]/, /[，、،]|(?<!\d),|,(?!\d{3}(?!\d))/]

/** One line is a list if it has three items or more, so that "Washington, D.C." stays whole. */
function itemsOf(line: string): string[] {
  const lists = SEPARATORS.map((separator) => line.split(separator))
  if (!/\p{L}/u.test(line)) {
    const signs = filled(Array.from(new Intl.Segmenter().segment(line), ({ segment }) => segment))
    if (signs.every((sign) => EMOJI.test(sign))) lists.push(signs)
  }
  return lists.map(filled).find((items) => items.length >= 3) ?? [line]
}

const filled = (texts: string[]): string[] => texts.map((text) => text.trim()).filter(Boolean)

/** Whether the lines are marked as a list, in which no number comes twice. */
function isNumberedList(lines: string[]): boolean {
  const numbers = lines.flatMap((line) => NUMBER.exec(line)?.[1] ?? []).map(Number)
  const marked = numbers.length + lines.filter((line) => BULLET.test(line)).length
  return marked > 1 && new Set(numbers).size === numbers.length
}

/** The items of a list, without its bullets or numbers. */
export function namesOfText(text: string): string[] {
  const lines = filled(text.normalize().split(/[\r\n\v\u2028\u2029]/))
  const items = lines.length === 1 ? itemsOf(lines[0]!) : lines
  const isList = isNumberedList(items)
  const bare = items.map((item) => {
    if (BULLET.test(item)) return item.replace(BULLET, '')
    return isList || !ORDINAL.test(item) ? item.replace(NUMBER, '') : item
  })
  return filled(bare.map((item) => item.replace(/[\s\p{Cc}\u200b]+/gu, ' ')))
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
    .replace(/^(0\d{2}|\d{1,2})([.)] ?(?!\d)| )/, '')
    .replace(/^./u, (letter) => letter.toUpperCase())
  return MACHINE_NAME.test(name) || name.length > LONGEST_NAME ? '' : name
}

/** What stands before the number of a file that a person has numbered, as "tile " in "tile 2.png". */
const seriesOf = ({ name }: File): string | undefined =>
  /^(\D*)\d{1,3}(?!\d)/.exec(name)?.[1]?.toLowerCase()

/** Puts each series of numbered files in order. Any other file stays where it was picked. */
export function inOrder(files: File[]): File[] {
  const { compare } = new Intl.Collator('en', { numeric: true })
  const unplaced = [...files].sort((one, other) => compare(one.name, other.name))
  return files.map((file) => {
    const series = seriesOf(file)
    if (series === undefined) return file
    const next = unplaced.findIndex((other) => seriesOf(other) === series)
    return unplaced.splice(next, 1)[0]!
  })
}
