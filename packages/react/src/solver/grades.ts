import type { gradeMove } from '@2048/core/solver'

export type Grade = ReturnType<typeof gradeMove>

/** Best first. Each has a contrast of 3 or more on the panel, light or dark. */
export const GRADE_COLOURS: Record<Grade, string> = {
  best: 'light-dark(#12713c, #5fd695)',
  good: 'light-dark(#1c7fa6, #6cc6ea)',
  inaccuracy: 'light-dark(#94780a, #ecd15e)',
  mistake: 'light-dark(#c9560a, #ffa057)',
  blunder: 'light-dark(#b0163a, #ff708c)',
}
