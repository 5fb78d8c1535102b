import type { CoachLabels } from './coach'
import type { ContestLabels } from './contest'
import type { GameLabels } from './game'
import type { ReplayLabels } from './replay'

/** Every string that the game shows or speaks. Later releases may add some. */
export interface AllLabels extends GameLabels, CoachLabels, ContestLabels, ReplayLabels {}

/** Some of the strings, as the `labels` prop and a locale give them. */
export type Labels = Partial<AllLabels>

/** A language: the `locale` prop. */
export interface Locale {
  /** Its BCP 47 tag, for the root's `lang`. */
  lang: string
  /** For the root's `dir`. The board is never mirrored. */
  dir: 'ltr' | 'rtl'
  /** Any string that it leaves out stays English. */
  labels: Labels
  /** Writes a score or a count. It must give the same text on a server and in a browser. */
  formatNumber: (value: number) => string
}
