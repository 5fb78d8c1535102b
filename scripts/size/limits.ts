import { miss, verdict } from '../verdicts'

/** What each thing should weigh, in gzipped bytes. */
const BUDGETS = { board: 23_000, parts: 4_000, locale: 1_500, solver: 10_000, element: 36_000 }

export type Budget = keyof typeof BUDGETS

/**
 * For a budget that is missed: a little above what the thing does weigh, so that it cannot grow
 * unseen. Lower one when its code shrinks, and delete it when the budget is met.
 */
const CEILINGS: Partial<Record<Budget, number>> = {
  board: 36_000,
  locale: 2_100,
  solver: 13_000,
  element: 46_000,
}

export const bytes = (count: number): string => count.toLocaleString('en')

/** Prints how `size` stands to its budget. Growth past the ceiling fails, as does a new miss. */
export function hold(name: Budget, size: number, finding: string): void {
  const [budget, ceiling] = [BUDGETS[name], CEILINGS[name]]
  if (size <= budget) return verdict(true, `${finding}; the budget is ${bytes(budget)}`)

  const over = `${finding}; ${bytes(size - budget)} over the budget of ${bytes(budget)}`
  if (ceiling === undefined) verdict(false, over)
  else if (size > ceiling) verdict(false, `${over}, and past the ceiling of ${bytes(ceiling)}`)
  else miss(`${over}, under the ceiling of ${bytes(ceiling)}`)
}
