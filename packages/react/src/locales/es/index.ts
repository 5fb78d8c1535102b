import type { AllLabels, Locale } from '../../labels'
import { inThrees } from '../digits'
import { join } from '../join'
import { coach } from './coach'
import { contest } from './contest'
import { game } from './game'

const labels: AllLabels = /* @__PURE__ */ join(game, coach, contest)

/** Spanish, model-translated. */
export const es: Locale = {
  lang: 'es',
  dir: 'ltr',
  labels,
  formatNumber: (value) => inThrees(value, '.', 5),
}
