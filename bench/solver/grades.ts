import { createGame, toGrid } from '@2048/core'
import { analyze, gradeMove } from '@2048/core/solver'
import { judge } from '../../packages/core/src/solver/review'
import { report } from '../measure'
import { createExactSolver, TARGET, type ExactSolver } from './exact'
import { sampleExactBoards } from './exact-boards'

const GAMES = 150
const OPENINGS = 1000
const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const

/** The moves that give up from `from` to under `to` of the winning chance. */
const BANDS = [
  { name: 'under 2%', from: 0, to: 0.02 },
  { name: '2% to 10%', from: 0.02, to: 0.1 },
  { name: '10% to 25%', from: 0.1, to: 0.25 },
  { name: '25% or more', from: 0.25, to: Infinity },
]

function perfectChance(exact: ExactSolver): number {
  let total = 0
  for (let seed = 1; seed <= OPENINGS; seed++) {
    total += Math.max(...exact(toGrid(createGame({ size: 3, seed }))).values())
  }
  return total / OPENINGS
}

/** Grades every legal move of 3x3 boards, and sets the grades beside what the moves truly lose. */
export function benchGrades(): void {
  const exact = createExactSolver()
  report(`perfect play reaches ${TARGET}`, `${(100 * perfectChance(exact)).toFixed(1)}%`)

  const boards = sampleExactBoards(exact, 'bench', GAMES)
  const moves = boards.flatMap(({ grid, losses }) => {
    const analysis = analyze(grid)
    return losses.map(([way, truth]) => ({ truth, grade: gradeMove(judge(analysis, way)) }))
  })
  report('boards', String(boards.length))

  for (const { name, from, to } of BANDS) {
    const band = moves.filter(({ truth }) => truth >= from && truth < to)
    const percent = (...grades: string[]): number =>
      (100 * band.filter(({ grade }) => grades.includes(grade)).length) / band.length
    const spread = GRADES.map((grade) => `${grade} ${percent(grade).toFixed(1)}%`)
    report(`${band.length} moves lose ${name}`, spread.join(', '))
    report('  mistake or blunder', `${percent('mistake', 'blunder').toFixed(1)}%`)
  }
}
