/** A verifier of game codes that follows docs/reference/game-code-format.md, and imports nothing from the engine. */
import { crc32 } from 'node:zlib'
import { deal, play, resultOf, tileOf } from './plain-game'

export const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxy'

class Misspelled extends Error {}
class Newer extends Error {}

function need(condition) {
  if (!condition) throw new Misspelled()
}

function within(value, least, most) {
  need(value >= least && value <= most)
  return value
}

/** A code with the right length and checksum around any body. */
export function seal(body, version = 1) {
  const sum = [5, 4, 3, 2, 1, 0].map((place) => DIGITS[Math.floor(crc32(body) / 61 ** place) % 61])
  return `${version}z${body.length}z${body}${sum.join('')}`
}

const base61 = (digits) => [...digits].reduce((sum, digit) => sum * 61 + DIGITS.indexOf(digit), 0)

function numbers(field, width) {
  need(field.length % width === 0)
  return (field.match(new RegExp(`.{${width}}`, 'g')) ?? []).map(base61)
}

function text(field) {
  return field.replace(/y(.{0,3})/g, (_, digits) => {
    const unit = String.fromCharCode(within(base61(digits), 0, 0xffff))
    need(digits.length === 3 && !/[\dA-Za-x]/.test(unit))
    return unit
  })
}

function decimal(field, least, most, empty?) {
  if (!field) return empty
  need(/^(0|[1-9]\d*)$/.test(field) && Number(field) !== empty)
  return within(Number(field), least, most)
}

function chance(field) {
  if (!field) return 0.1
  const value = Number(text(field))
  need(String(value) === text(field) && value !== 0.1)
  return within(value, 0, 1)
}

function slidesOf(count, field) {
  const groups = numbers(field, 7).map((group) => within(group, 0, 2 ** 40 - 1))
  const digits = groups.map((group) => group.toString(4).padStart(20, '0')).join('')
  need(groups.length === Math.ceil(count / 20) && /^0*$/.test(digits.slice(count)))
  return [...digits.slice(0, count)].map((digit) => ['up', 'right', 'down', 'left'][digit])
}

/** The tile of a level that is at least `least`. */
const tile = (level, least, merge) => within(tileOf(within(level, least, 60), merge), 1, 2 ** 40)

function version1(fields, merge?) {
  need(fields.length <= 10 && fields.at(-1) && fields[1])
  const [rows, columns] = [decimal(fields[3], 1, 16, 4), decimal(fields[4], 1, 16, 4)]
  const cells = within(rows * columns, 2, 256)
  const rules = {
    seed: text(fields[0]),
    rows,
    columns,
    fourChance: chance(fields[6]),
    startTiles: decimal(fields[7], 0, cells, 2),
    startScore: decimal(fields[8], 0, 2 ** 53 - 1, 0),
    startGrid: fields[9] ? numbers(fields[9], 1).map((n) => n && tile(n, 1, merge)) : undefined,
  }
  need(rules.seed.length <= 100_000)
  const target = decimal(fields[5], 2, 2 ** 40, 2048)
  need([...DIGITS].some((_, level) => level > 1 && tileOf(level, merge) === target))
  need(!rules.startGrid || (rules.startGrid.length === cells && rules.startTiles === 0))
  return { rules, turns: slidesOf(decimal(fields[1], 0, Infinity), fields[2] ?? ''), ended: false }
}

function rule(field, merge) {
  if (!field) return undefined
  if (field.length === 2) return within(base61(field), 1, 1000)
  need(field.length === 5)
  const max = within(base61(field.slice(3)), 1, 1000)
  const start = within(base61(field.slice(0, 2)), 0, max)
  return { start, earnedBy: tile(base61(field[2]), 2, merge), max }
}

function version2([limit, swap, remove, played, ended, ...rest], tagged?) {
  const merge = tagged?.merge
  const { rules, turns } = version1(rest, merge)
  need((tagged || limit || swap || remove || ended) && ['', '1'].includes(ended))
  const [C, S] = [rules.rows * rules.columns, turns.length]
  let width = 1
  while (61 ** width < (S + 1) * C * C) width++

  let s = 0
  numbers(played, width).forEach((entry, earlier) => {
    const [a, b] = [Math.floor(entry / C) % C, entry % C]
    s = within(Math.floor(entry / (C * C)), s, S)
    need(a <= b)
    turns.splice(s + earlier, 0, [a, b])
  })
  const powerUps = { swap: rule(swap, merge), remove: rule(remove, merge) }
  const moveLimit = decimal(limit, 1, 1_000_000)
  return { rules: { ...rules, ...tagged, moveLimit, powerUps }, turns, ended: ended === '1' }
}

function version3(all) {
  const end = all.indexOf('', 1)
  const fields = end < 0 ? all : all.slice(0, end)
  const isKnown = (field) => /^(W.*|Mfibonacci|Mequal|)$/.test(field)
  if (!fields.every(isKnown)) throw new Newer()
  const [, merge, cells] = /^(?:M(fibonacci)z)?(?:W([^z]+)z)?$/.exec(`${fields.join('z')}z`) ?? []
  need(end > 0 && (merge || cells))
  const walls = numbers(cells ?? '', 2).map((n) => ({ row: Math.floor(n / 61), column: n % 61 }))
  const game = version2(all.slice(end + 1), { merge, walls })

  const { rows, columns, startGrid, startTiles } = game.rules
  let last = -1
  for (const { row, column } of walls) {
    need(row < rows && column < columns && !startGrid?.[row * columns + column])
    last = within(row * columns + column, last + 1, 255)
  }
  need(rows * columns - walls.length >= Math.max(2, startTiles))
  return game
}

function read(code) {
  const [, version, body] = /^([123])z\d+z([\dA-Za-z]*).{6}$/.exec(code) ?? []
  need(version && code === seal(body, version))
  return [version1, version2, version3][version - 1](body.split('z'))
}

/** The game's result, or why the code is refused. */
export function verify(code) {
  try {
    const { rules, turns, ended } = read(code)
    const last = turns.reduce((state, turn) => state && play(state, turn), deal(rules))
    return last ? resultOf({ ...last, ended }) : 'illegal-move'
  } catch (error) {
    if (error instanceof Misspelled) return 'altered-code'
    if (error instanceof Newer) return 'newer-version'
    throw error
  }
}
