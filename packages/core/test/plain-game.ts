/**
 * The game on a flat list of numbers, as docs/reference/game-code-format.md words it. It shares no code with the
 * engine, so that each checks the other.
 */

function hash(seed, h) {
  for (let index = 0; index < seed.length; index++) {
    h = (h + 0x9e3779b9) ^ seed.charCodeAt(index)
    h = Math.imul(h ^ (h >>> 16), 0x85ebca6b)
    h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35)
    h ^= h >>> 16
  }
  return h >>> 0
}

function draw(state) {
  const { a, b, c, counter } = state.random
  const output = (a + b + counter) >>> 0
  state.random = {
    a: (b ^ (b >>> 9)) >>> 0,
    b: (c + (c << 3)) >>> 0,
    c: (((c << 21) | (c >>> 11)) + output) >>> 0,
    counter: counter + 1,
  }
  return output / 2 ** 32
}

/** The tile of a level, from 1. */
export function tileOf(level, merge) {
  if (merge !== 'fibonacci') return 2 ** level
  let [tile, next] = [1, 2]
  while (--level > 0) [tile, next] = [next, tile + next]
  return tile
}

const FIBONACCI = Array.from({ length: 76 }, (_, index) => tileOf(index + 1, 'fibonacci'))

function merges(a, b, { merge }) {
  if (!a || !b) return false
  if (merge !== 'fibonacci') return a === b
  return a + b === 2 || Math.abs(FIBONACCI.indexOf(a) - FIBONACCI.indexOf(b)) === 1
}

const isWall = (cell, { walls = [], columns }) =>
  walls.some(({ row, column }) => row * columns + column === cell)

function spawn(state) {
  const empty = [...state.cells.keys()].filter(
    (cell) => !state.cells[cell] && !isWall(cell, state.rules),
  )
  const cell = empty[Math.floor(draw(state) * empty.length)]
  state.cells[cell] = tileOf(draw(state) < state.rules.fourChance ? 2 : 1, state.rules.merge)
}

/** `rules` are the fields of a code, with `rows` and `columns` for the size. */
export function deal(rules) {
  const { seed, rows, columns, startGrid, startTiles, startScore, powerUps } = rules
  const charges = (rule = 0) => rule.start ?? rule
  const state = {
    rules,
    random: { a: hash(seed, 0x10000), b: hash(seed, 0x20000), c: hash(seed, 0x30000), counter: 1 },
    cells: startGrid?.flat() ?? Array(rows * columns).fill(0),
    score: startScore,
    turns: 0,
    charges: { swap: charges(powerUps?.swap), remove: charges(powerUps?.remove) },
    ended: false,
  }
  for (let round = 0; round < 12; round++) draw(state)
  for (let dealt = 0; dealt < startTiles; dealt++) spawn(state)
  return state
}

/** The cell numbers of each row or column, nearest the edge first. */
function linesToward(direction, { rows, columns }) {
  const range = (length) => [...Array(length).keys()]
  const lines = ['left', 'right'].includes(direction)
    ? range(rows).map((row) => range(columns).map((column) => row * columns + column))
    : range(columns).map((column) => range(rows).map((row) => row * columns + column))
  return ['right', 'down'].includes(direction) ? lines.map((line) => line.reverse()) : lines
}

/** Those lines, cut at the walls. */
function stretchesToward(direction, rules) {
  const stretches = []
  for (const line of linesToward(direction, rules)) {
    stretches.push([])
    for (const cell of line) {
      if (isWall(cell, rules)) stretches.push([])
      else stretches.at(-1).push(cell)
    }
  }
  return stretches
}

function slide(state, direction) {
  const before = state.cells.join()
  const made = []
  for (const line of stretchesToward(direction, state.rules)) {
    const waiting = line.map((cell) => state.cells[cell]).filter(Boolean)
    for (const cell of line) {
      state.cells[cell] = waiting.shift() ?? 0
      if (merges(state.cells[cell], waiting[0], state.rules))
        made.push((state.cells[cell] += waiting.shift()))
    }
  }
  if (state.cells.join() === before) return false
  state.score += made.reduce((sum, value) => sum + value, 0)
  for (const [kind, rule] of Object.entries(state.rules.powerUps ?? {})) {
    const earned = made.filter((value) => value === rule?.earnedBy).length
    if (earned) state.charges[kind] = Math.min(rule.max, state.charges[kind] + earned)
  }
  spawn(state)
  return true
}

function swap({ cells, charges }, a, b) {
  if (!charges.swap || !cells[a] || !cells[b] || cells[a] === cells[b]) return false
  ;[cells[a], cells[b]] = [cells[b], cells[a]]
  charges.swap--
  return true
}

function remove({ cells, charges }, cell) {
  if (!charges.remove || !cells[cell] || cells.filter(Boolean).length === 1) return false
  cells[cell] = 0
  charges.remove--
  return true
}

/** A turn is a direction, or `[a, b]`: a swap, or a removal if they are equal. Null if illegal. */
export function play(before, turn) {
  if (before.ended || before.turns === before.rules.moveLimit) return null
  const state = { ...before, cells: [...before.cells], charges: { ...before.charges } }
  state.turns++
  if (typeof turn === 'string') return slide(state, turn) ? state : null
  const [a, b] = turn
  return (a === b ? remove(state, a) : swap(state, a, b)) ? state : null
}

function endReasonOf(state) {
  const { ended, turns, cells, rules } = state
  if (ended) return 'ended'
  if (turns === rules.moveLimit) return 'move-limit'
  const canSlide = ['up', 'right', 'down', 'left'].some((direction) => play(state, direction))
  return canSlide || !cells.some(Boolean) ? null : 'stuck'
}

/** A state in the terms of the test vectors. */
export function resultOf(state) {
  return {
    moveCount: state.turns,
    score: state.score,
    grid: linesToward('left', state.rules)
      .map((line) => line.map((cell) => state.cells[cell]).join(' '))
      .join(' / '),
    powerUpsLeft: state.charges,
    endReason: endReasonOf(state),
  }
}
