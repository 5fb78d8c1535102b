import { badValue } from '../errors'
import type { AnalyzeOptions } from './types'

const CODE = 'invalid-option'

/** Checks the options and fills in the defaults. */
export function readOptions(options: AnalyzeOptions): Required<AnalyzeOptions> {
  if (!options || typeof options !== 'object') throw badValue(CODE, 'options', 'an object', options)
  const { effort = 'normal', fourChance = 0.1 } = options
  if (!['fast', 'normal', 'deep'].includes(effort)) {
    throw badValue(CODE, 'effort', '"fast", "normal" or "deep"', effort)
  }
  if (!(typeof fourChance === 'number' && fourChance >= 0 && fourChance <= 1)) {
    throw badValue(CODE, 'fourChance', 'a number from 0 to 1', fourChance)
  }
  return { effort, fourChance }
}
