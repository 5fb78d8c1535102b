import { readFileSync } from 'node:fs'
import { inRoot } from '../root'
import { verdict } from '../verdicts'
import { componentsIn, gzipped, withEsbuild, withVite, type BuiltFile } from './bundle'
import { BOARD_COMPONENTS, LIMITS } from './limits'

/** One host, as Vite and as esbuild build it. */
type Builds = BuiltFile[][]

const bundle = (source: string): Promise<Builds> =>
  Promise.all([withVite(source), withEsbuild(source)])

const uses = (names: string): string =>
  `import '@2048/react/styles.css'; export ${names} from '@2048/react';`
const BOARD = uses('{ Board2048 }')

/** The size by each bundler, of these kinds of file or else of all. */
function weigh(builds: Builds, ...kinds: BuiltFile['kind'][]): number[] {
  return builds.map((files) =>
    files
      .filter(({ kind }) => !kinds.length || kinds.includes(kind))
      .reduce((sum, file) => sum + file.gzipped, 0),
  )
}

const bytes = (count: number): string => count.toLocaleString('en')

const byEach = ([vite, esbuild]: number[]): string =>
  `${bytes(vite!)} bytes by Vite and ${bytes(esbuild!)} by esbuild`

function hold(limit: keyof typeof LIMITS, size: number, finding: string): void {
  verdict(size <= LIMITS[limit], `${finding}; the limit is ${bytes(LIMITS[limit])}`)
}

function within(name: string, sizes: number[], limit: keyof typeof LIMITS): void {
  hold(limit, Math.max(...sizes), `${name}: ${byEach(sizes)}`)
}

const board = await bundle(BOARD)
const whole = weigh(board)
const beyondBoard = (sizes: number[]): number[] => sizes.map((size, index) => size - whole[index]!)
within('Board2048 and the CSS', whole, 'board')
console.log(`        The CSS alone: ${byEach(weigh(board, 'styles'))}`)

let previous = whole
for (const names of ['{ Game2048, Board }', '{ Game2048, useGame2048 }']) {
  const sizes = weigh(await bundle(uses(names)))
  const isLess = sizes.every((size, index) => size < previous[index]!)
  verdict(isLess, `${names}: ${byEach(sizes)}, which must be less than with more parts`)
  previous = sizes
}

const hooks = `export { GameProvider, useGame2048, useTiles } from '@2048/react/headless';`
const headless = await bundle(hooks)
within('GameProvider, useGame2048 and useTiles', weigh(headless), 'headless')

const everyPart = await bundle(uses('*'))
within('Every other part and hook adds', beyondBoard(weigh(everyPart)), 'parts')

const locales = Object.keys(await import('@2048/react/locales'))
for (const name of locales) {
  const builds = await bundle(`${BOARD} export { ${name} } from '@2048/react/locales'`)
  within(`The locale ${name} adds`, beyondBoard(weigh(builds)), 'locale')
}

const solver = await bundle(`${BOARD} export * from '@2048/react/solver'`)
verdict(
  [...weigh(solver, 'worker'), ...weigh(solver, 'lazy')].every(Boolean),
  'The search is in a worker and a fallback, loaded on demand',
)
for (const [search, kind] of [
  ['its worker', 'worker'],
  ['the fallback', 'lazy'],
] as const) {
  const sizes = beyondBoard(weigh(solver, 'script', 'styles', kind))
  within(`The whole solver entry with ${search} adds`, sizes, 'solver')
}

const share = await bundle(`${BOARD} export * from '@2048/react/share'`)
within('The share entry adds', beyondBoard(weigh(share)), 'share')
const tileSets = await bundle(`${BOARD} export * from '@2048/react/tile-sets'`)
within('All built-in tile sets add', beyondBoard(weigh(tileSets)), 'tileSets')

const motion = await bundle(`${BOARD} export * from '@2048/react/motion'`)
within('The motion entry, without framer-motion, adds', beyondBoard(weigh(motion)), 'motion')
const replay = await bundle(`${BOARD} export * from '@2048/react/replay'`)
within('The replay entry adds', beyondBoard(weigh(replay)), 'replay')

const contest = await bundle(`${BOARD} export * from '@2048/react/contest'`)
within('The contest entry adds', beyondBoard(weigh(contest)), 'contest')

const element = gzipped(readFileSync(inRoot('packages/element/dist/board-2048.js'), 'utf8'))
hold('element', element, `board-2048.js: ${bytes(element)} bytes`)

/** `marks` are strings that only such code has. `control` holds it, which proves that they work. */
function leavesOut(name: string, marks: string[], control: Builds, host = 'Board2048'): void {
  const find = (builds: Builds): string[] =>
    marks.filter((mark) =>
      builds.flat().some(({ kind, code }) => kind !== 'styles' && code.includes(mark)),
    )
  const strays = find(host === 'Board2048' ? board : headless)
  verdict(!strays.length, [`${host} alone holds no ${name} code`, ...strays].join('\n'))
  verdict(find(control).length === marks.length, `A host that imports ${name} code does hold it`)
}

verdict(!weigh(board, 'worker', 'lazy').some(Boolean), 'Board2048 alone loads no further file')
leavesOut('solver', ['effort', 'Worker', 'hint-arrow', 'Autoplay'], solver)
leavesOut('saving', ['localStorage', 'replaceItem'], board, 'GameProvider')
leavesOut('share', ['canShare', 'toBlob'], share)
leavesOut(
  'board-text',
  ['ambiguous-grid', 'invalid-text', '64 kB', 'save of the original'],
  await bundle(`export { parseGrid, parseOriginalSave } from '@2048/react/core'`),
)

const components = await componentsIn(BOARD)
const surprises = [
  ...components.filter((name) => !BOARD_COMPONENTS.includes(name)).map((name) => `+${name}`),
  ...BOARD_COMPONENTS.filter((name) => !components.includes(name)).map((name) => `-${name}`),
]
verdict(!surprises.length, ['Board2048 holds its listed components alone', ...surprises].join(' '))
