import { withoutUndefined } from '../without-undefined'
import type { AllLabels, GameLabels, Locale } from './all'
import { ENGLISH } from './english'

/** The labels in force: the host's, over the names of its `faces`, over the locale's, over English. */
export function resolveLabels(
  locale?: Locale,
  own?: Partial<AllLabels>,
  faces?: ReadonlyMap<number, { name: string }>,
): GameLabels {
  const given = { ...withoutUndefined({ ...locale?.labels }), ...withoutUndefined({ ...own }) }
  // A translation of the classic labels alone must not show English beside its own words.
  const standIns = withoutUndefined({
    restore: given.undo,
    restored: given.undone,
    stuck: given.over && '',
    tileAt: given.moved && ((tile: string, ...place: number[]) => `${tile} (${place.join(', ')}).`),
    cellsLeft: given.moved && (() => ''),
  })
  const labels = { ...ENGLISH, ...standIns, ...given }
  return {
    ...labels,
    tile: own?.tile ?? ((value) => faces?.get(value)?.name ?? labels.tile(value)),
  }
}
