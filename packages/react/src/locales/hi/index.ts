import type { AllLabels, Locale } from '../../labels'
import { join } from '../join'
import { coach } from './coach'
import { contest } from './contest'
import { game } from './game'
import { replay } from './replay'

const labels: AllLabels = /* @__PURE__ */ join(game, coach, contest, replay)

/** Hindi, model-translated. */
export const hi: Locale = {
  lang: 'hi',
  dir: 'ltr',
  labels,
  // The last three digits, and pairs before them: 1,23,456.
  formatNumber: (value) => String(value).replace(/\B(?=(\d{2})*\d{3}$)/g, ','),
}
