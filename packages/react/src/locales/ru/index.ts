import type { AllLabels, Locale } from '../../labels'
import { inThrees } from '../digits'
import { join } from '../join'
import { coach } from './coach'
import { contest } from './contest'
import { game } from './game'
import { replay } from './replay'

const labels: AllLabels = /* @__PURE__ */ join(game, coach, contest, replay)

/** Russian, model-translated. */
export const ru: Locale = {
  lang: 'ru',
  dir: 'ltr',
  labels,
  formatNumber: (value) => inThrees(value, '\u00a0'),
}
