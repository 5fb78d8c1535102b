import type { ReactElement } from 'react'
import { useGameContext } from '../page/context'
import { useGame2048 } from '../headless/use-game-2048'
import { spokenGrid } from './describe'

/** The board as a table that a screen reader can explore cell by cell. */
export function BoardTable(): ReactElement {
  const { labels } = useGameContext('Board')
  const game = useGame2048((state) => state.game)
  return (
    <table>
      {/* Without a caption, browsers take a table with no headers for layout, and hide it. */}
      <caption>{labels.table}</caption>
      <tbody>
        {spokenGrid(game, labels).map((cells, row) => (
          <tr key={row}>
            {cells.map((text, column) => (
              <td key={column}>{text}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
