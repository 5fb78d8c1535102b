import type { AllLabels, Locale } from '../../labels'
import { inThrees } from '../digits'
import { join } from '../join'
import { coach } from './coach'
import { contest } from './contest'
import { game } from './game'
import { replay } from './replay'

const labels: AllLabels = /* @__PURE__ */ join(game, coach, contest, replay)

/** Chinese, in simplified characters, model-translated. */
export const zh: Locale = {
  lang: 'zh',
  dir: 'ltr',
  labels,
  formatNumber: (value) => inThrees(value, ','),
}
