import type { AllLabels, Locale } from '../../labels'
import { inThrees } from '../digits'
import { join } from '../join'
import { coach } from './coach'
import { contest } from './contest'
import { game } from './game'
import { replay } from './replay'

const labels: AllLabels = /* @__PURE__ */ join(game, coach, contest, replay)

/** German, model-translated. */
export const de: Locale = {
  lang: 'de',
  dir: 'ltr',
  labels,
  formatNumber: (value) => inThrees(value, '.'),
}
