import { withoutUndefined } from '../without-undefined'
import type { Labels, Locale } from './all'
import { ENGLISH } from './english'
import type { GameLabels } from './game'

/** The labels in force: the host's, over the names of its `faces`, over the locale's, over English. */
export function resolveLabels(
  locale?: Locale,
  own?: Labels,
  faces?: ReadonlyMap<number, { name: string }>,
): GameLabels {
  const given = { ...withoutUndefined({ ...locale?.labels }), ...withoutUndefined({ ...own }) }
  const labels = { ...ENGLISH, ...given }
  return {
    ...labels,
    tile: own?.tile ?? ((value) => faces?.get(value)?.name ?? labels.tile(value)),
  }
}
