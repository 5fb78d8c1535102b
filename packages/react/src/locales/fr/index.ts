import type { AllLabels, Locale } from '../../labels'
import { inThrees } from '../digits'
import { join } from '../join'
import { coach } from './coach'
import { contest } from './contest'
import { game } from './game'
import { replay } from './replay'

const labels: AllLabels = /* @__PURE__ */ join(game, coach, contest, replay)

/** French, model-translated. */
export const fr: Locale = {
  lang: 'fr',
  dir: 'ltr',
  labels,
  formatNumber: (value) => inThrees(value, '\u202f'),
}
