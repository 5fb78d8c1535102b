import { createLineCost } from './line-cost'
import type { Memo } from './memo'
import { createPackedSearch } from './packed-search'
import { blankRowTables, buildRowTables, type RowTables } from './row-tables'
import type { Search } from './search'
import { WEIGHTS_3X3 } from './weights-3x3'
import { WEIGHTS_4X4 } from './weights-4x4'

/**
 * Gives the packed search, made ready for boards of side 3 or 4. There is one search, and a side's
 * tables are copied into it, as engines compile a closure far better while it is the only one of its kind.
 */
export function createPackedBoards(memo: Memo): (side: number) => Search {
  const loaded = blankRowTables()
  const search = createPackedSearch(loaded, memo)
  const built: RowTables[] = []
  let loadedSide = 0

  return (side) => {
    if (side !== loadedSide) {
      built[side] ??= buildRowTables(createLineCost(side === 3 ? WEIGHTS_3X3 : WEIGHTS_4X4), side)
      loaded.slides.set(built[side].slides)
      loaded.costs.set(built[side].costs)
      loadedSide = side
    }
    return search
  }
}
