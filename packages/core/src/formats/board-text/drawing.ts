import { census, isRow } from './captions'
import type { Line } from './types'

/** The shortest rule that Markdown allows is also a row of empty cells. */
const SHORT_RULE = /^\|?-(\|-)+\|?$/

function isBlank({ text }: Line): boolean {
  return /^[\s|]*$/.test(text)
}

function isRule(line: Line, above: Line | undefined): boolean {
  const text = line.text.trim()
  if (line.kind || !/^[-=_~*+|:\s]+$/.test(text)) return false
  const isUnderHeader = !!above && census(above.text).lettered > 1
  if (SHORT_RULE.test(text)) return isUnderHeader && above.text.includes('|')
  if (!/[-=_~*]{2}|\+ ?[-=]|-[+:]|:-/.test(text)) return false
  // Unless it is under a header, `-- --` could be meant as a row, so it must not be dropped as a
  // rule.
  return /[+|]/.test(text) || !/\s/.test(text) || isUnderHeader
}

/** Where each row is drawn several lines high, keeps the line that has its numbers. */
function flattenTallRows(bands: Line[][]): Line[][] {
  const isDrawn = (band: Line[]): boolean =>
    band.every((line) => line.text.includes('|') && isRow(line))
  const drawn = bands.filter(isDrawn)
  const isTall = (band: Line[]): boolean =>
    band.length === drawn[0]!.length && band.filter((line) => !isBlank(line)).length < 2
  if (drawn.length < 2 || !drawn.every(isTall)) return bands
  return bands.map((band) =>
    isDrawn(band) ? [band.find((line) => !isBlank(line)) ?? band[0]!] : band,
  )
}

/** Markdown needs a header and a rule, and either can look like a row of empty cells. */
function markMarkdownTop(lines: Line[], rules: Set<Line>): Line[] {
  const [top, second, ...body] = lines.filter((line) => line.text.includes('|'))
  if (!top || !second || !body.length) return lines
  let doubtful: Line | undefined
  if (rules.size === 1 && rules.has(second) && isBlank(top)) doubtful = top
  if (!rules.size && SHORT_RULE.test(second.text.trim())) doubtful = second
  return lines.map((line) => (line === doubtful ? { ...line, kind: 'doubtful' } : line))
}

/** Takes the rules and the frame off a drawn table. `isDrawn` says that its edges are certain. */
export function removeDrawing(all: Line[]): { lines: Line[]; isDrawn: boolean } {
  const rules = new Set(all.filter((line, index) => isRule(line, all[index - 1])))
  const bands: Line[][] = [[]]
  for (const line of markMarkdownTop(all, rules)) {
    if (rules.has(line)) bands.push([])
    else bands.at(-1)!.push(line)
  }
  const lines = flattenTallRows(bands.filter((band) => band.length)).flat()

  const insideOf = (line: Line): string | undefined => /^\|(.*)\|$/.exec(line.text.trim())?.[1]
  const rows = lines.filter((line) => line.text.trim() && isRow(line))
  const hasOpenSides = [...rules].some((rule) => /^\s*-+\+.*-\s*$/.test(rule.text.trimEnd()))
  if (hasOpenSides || !rows.every((line) => insideOf(line) !== undefined)) {
    return { lines, isDrawn: hasOpenSides }
  }
  const unframed = lines.map((line): Line => {
    const text = insideOf(line)
    if (text === undefined) return line
    return { ...line, text, kind: line.kind ?? (isRow(line) ? 'row' : undefined) }
  })
  return { lines: unframed, isDrawn: true }
}
