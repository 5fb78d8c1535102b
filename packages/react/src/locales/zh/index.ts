import type { AllLabels, Locale } from '../../labels'
import { inThrees } from '../digits'
import { join } from '../join'
import { coach } from './coach'
import { contest } from './contest'
import { game } from './game'

const labels: AllLabels = /* @__PURE__ */ join(game, coach, contest)

/** Chinese, in simplified characters, model-translated. */
export const zh: Locale = {
  lang: 'zh',
  dir: 'ltr',
  labels,
  formatNumber: (value) => inThrees(value, ','),
}
