import { verdict } from '../verdicts'
import { bundle, type BuiltFile } from './bundle'

const BOARD_BUDGET = 16_000
const SOLVER_BUDGET = 8_000

const uses = (names: string): string =>
  `import '@2048/react/styles.css'; export { ${names} } from '@2048/react';`
const bytes = (count: number): string => `${count.toLocaleString('en')} bytes`

function weigh(files: BuiltFile[], ...kinds: BuiltFile['kind'][]): number {
  return files
    .filter(({ kind }) => !kinds.length || kinds.includes(kind))
    .reduce((sum, { gzipped }) => sum + gzipped, 0)
}

function within(name: string, size: number, budget: number): void {
  verdict(size <= budget, `${name}: ${bytes(size)}, of ${bytes(budget)} allowed`)
}

const board = await bundle(uses('Board2048'))
const whole = weigh(board)
within(`Board2048, with ${bytes(weigh(board, 'styles'))} of CSS`, whole, BOARD_BUDGET)

let previous = whole
for (const names of ['Game2048, Board', 'Game2048, useGame2048']) {
  const size = weigh(await bundle(uses(names)))
  verdict(size < previous, `${names}: ${bytes(size)}, which must be less than the line above`)
  previous = size
}

const solver = await bundle(`${uses('Board2048')} export * from '@2048/react/solver'`)
const added = weigh(solver, 'script', 'styles') - whole
const [worker, fallback] = [weigh(solver, 'worker'), weigh(solver, 'fallback')]
verdict(worker > 0 && fallback > 0, `The search is in a worker and a fallback, loaded on demand`)
within(
  `The whole solver entry (${added}) and its worker (${worker})`,
  added + worker,
  SOLVER_BUDGET,
)
within(`The same with the fallback (${fallback}) in its place`, added + fallback, SOLVER_BUDGET)
console.log(`        All of the solver's files together: ${bytes(added + worker + fallback)}`)

/** `marks` are strings that only such code has. `control` holds it, which proves that they work. */
function leavesOut(name: string, marks: string[], control: BuiltFile[]): void {
  const find = (files: BuiltFile[]): string[] =>
    marks.filter((mark) => files.some(({ code }) => code.includes(mark)))
  const strays = find(board)
  verdict(!strays.length, [`Board2048 alone holds no ${name} code`, ...strays].join('\n'))
  verdict(find(control).length === marks.length, `A host that imports ${name} code does hold it`)
}

verdict(weigh(board, 'worker', 'fallback') === 0, 'Board2048 alone loads no further file')
leavesOut('solver', ['effort', 'Worker', 'hint-arrow', 'Autoplay'], solver)
leavesOut(
  'board-text',
  ['ambiguous-grid', 'invalid-text', 'too-large', 'invalid-save'],
  await bundle(`export { parseGrid, parseOriginalSave } from '@2048/react/core'`),
)
